app_sources += files(
  'ballot-group.c',
  'level-item.c',
  'new-game-dialog.c',
)
