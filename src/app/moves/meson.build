app_sources += files(
  'move-list.c',
  'move-row.c',
  'note-editor.c',
)
