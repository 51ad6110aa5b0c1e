learn_sources += files(
  'puzzle-file.c',
  'puzzle.c',
  'retry.c',
  'story.c',
  'theme.c',
  'trainer.c',
)
learn_sources += puzzle_resources
