learn_sources += files(
  'findings.c',
  'grading.c',
  'moments.c',
  'place.c',
  'reviewer.c',
  'variations.c',
)
