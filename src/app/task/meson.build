app_sources += files(
  'feedback.c',
  'snug-layout.c',
  'stars.c',
  'task-brief.c',
  'task-marks.c',
  'task-runner.c',
  'task-view.c',
)
