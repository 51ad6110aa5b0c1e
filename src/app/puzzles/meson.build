app_sources += files(
  'book-player.c',
  'puzzle-home.c',
  'puzzle-player.c',
  'puzzles-page.c',
  'retry-player.c',
  'theme-card.c',
)
