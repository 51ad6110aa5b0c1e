app_sources += files(
  'about.c',
  'dialog.c',
  'preferences.c',
  'toasts.c',
  'welcome.c',
)
