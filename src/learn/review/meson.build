learn_sources += files(
  'analyst.c',
  'findings.c',
  'moments.c',
  'place.c',
  'reviewer.c',
  'variations.c',
)
