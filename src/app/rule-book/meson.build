app_sources += files(
  'diagram-view.c',
  'rule-book-window.c',
  'rule-view.c',
)
