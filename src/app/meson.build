app_sources = files('application.c', 'blank-theme.c', 'preload.c', 'screen-reader.c', 'window.c')

subdir('analysis')
subdir('editor')
subdir('files')
subdir('games')
subdir('learn')
subdir('moves')
subdir('new-game')
subdir('play')
subdir('players')
subdir('practice')
subdir('puzzles')
subdir('rule-book')
subdir('shell')
subdir('task')
subdir('widgets')

app_deps = [board_dep, play_dep, system_dep]
app_lib = static_library('damier-app', app_sources, blank_theme, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)

app_exe = executable('damier', 'main.c', ui_resources, dependencies: app_dep, install: true)
