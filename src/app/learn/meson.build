app_sources += files(
  'course-map.c',
  'course-meter.c',
  'demo-player.c',
  'learn-page.c',
  'lesson-card.c',
  'lesson-end.c',
  'lesson-player.c',
  'shortcut-button.c',
)
