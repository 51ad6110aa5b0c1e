app_sources += files(
  'practice-card.c',
  'practice-player.c',
)
