learn_sources += files(
  'analyst.c',
  'claim.c',
  'findings.c',
  'place.c',
  'reviewer.c',
  'sentences.c',
  'trim.c',
  'variations.c',
)
