learn_sources += files(
  'story.c',
  'theme.c',
)
