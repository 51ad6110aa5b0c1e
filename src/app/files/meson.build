app_sources += files(
  'files.c',
  'opening.c',
  'save-banner.c',
  'saving.c',
)
