app_sources += files(
  'editor-dialog.c',
  'palette.c',
)
