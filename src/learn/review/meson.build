learn_sources += files(
  'findings.c',
)
