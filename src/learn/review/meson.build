learn_sources += files(
  'findings.c',
  'moments.c',
  'place.c',
  'reviewer.c',
  'variations.c',
)
