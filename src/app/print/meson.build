app_sources += files(
  'diagram.c',
  'game-pages.c',
  'pages.c',
  'printing.c',
  'puzzle-sheet-dialog.c',
  'rule-pages.c',
  'sheet-pages.c',
)
