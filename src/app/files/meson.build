app_sources += files(
  'files.c',
  'opening.c',
  'paging.c',
  'replacing.c',
  'restoring.c',
  'save-banner.c',
  'saving.c',
)
