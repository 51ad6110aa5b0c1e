app_sources += files(
  'puzzle-home.c',
  'puzzle-player.c',
  'puzzles-page.c',
  'retry-player.c',
  'theme-card.c',
)
