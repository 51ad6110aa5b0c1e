app_sources += files(
  'new-game-dialog.c',
)
