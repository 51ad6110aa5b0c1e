app_sources = files(
  'announce.c',
  'application.c',
  'screen-reader.c',
  'scroll.c',
  'settings.c',
  'split.c',
  'window.c',
)

subdir('analysis')
subdir('editor')
subdir('games')
subdir('learn')
subdir('play')
subdir('puzzles')
subdir('rule-book')
subdir('shell')

app_deps = [board_dep, engine_dep, learn_dep, store_dep, system_dep]
app_lib = static_library('damier-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)

app_exe = executable('damier', 'main.c', ui_resources, dependencies: app_dep, install: true)
