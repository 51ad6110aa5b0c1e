app_sources += files(
  'player-strip.c',
)
