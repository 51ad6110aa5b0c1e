app_sources += files(
  'draft.c',
  'editor-dialog.c',
  'palette.c',
)
