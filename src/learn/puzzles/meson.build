learn_sources += files(
  'comeback.c',
  'puzzle-file.c',
  'puzzle.c',
  'retry.c',
  'rule-task.c',
  'story.c',
  'theme.c',
  'trainer.c',
)
learn_sources += puzzle_resources
