app_sources += files(
  'collection-view.c',
  'deletion.c',
  'game-list.c',
  'game-row.c',
  'games-page.c',
  'library-view.c',
  'manage.c',
  'problem-bar.c',
  'search-bar.c',
)
