learn_sources += files(
  'analyst.c',
  'findings.c',
  'place.c',
  'reviewer.c',
  'variations.c',
)
