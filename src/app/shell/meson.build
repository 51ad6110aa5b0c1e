app_sources += files(
  'about.c',
  'preferences.c',
  'welcome.c',
)
