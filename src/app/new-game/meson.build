app_sources += files(
  'level-item.c',
  'new-game-dialog.c',
)
