app_sources += files(
  'about.c',
  'dialog.c',
  'preferences.c',
  'welcome.c',
)
