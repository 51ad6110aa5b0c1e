learn_sources += files(
  'claim.c',
  'sentences.c',
  'trim.c',
)
