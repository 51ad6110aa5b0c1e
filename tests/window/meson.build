x11_dep = dependency('gtk4-x11', include_type: 'system', required: false)
if not x11_dep.found() or not find_program('Xvfb', required: false).found()
  warning('The window tests need Xvfb and GTK’s X11 backend: leaving them out.')
  subdir_done()
endif

plain_targets += shared_module('probe',
  'probe/first-frame.c',
  'probe/one-thread.c',
  'probe/probe.c',
  'probe/stretch.c',
  'probe/tree.c',
  dependencies: [x11_dep, dependency('gio-unix-2.0', include_type: 'system')],
  gnu_symbol_visibility: 'hidden',
)
shared_module('fence', 'probe/fence.c', dependencies: gtk_dep)
executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
plain_targets += executable('drag-source', 'drag-source.c', dependencies: gtk_dep)

found = run_command('find', meson.current_source_dir(), '-name', 'test_*.py', '-printf', '%f ',
  check: true,
)
foreach script : found.stdout().split()
  test(fs.stem(script).substring(5).replace('_', '-'), python,
    args: files(script),
    suite: 'window',
    env: script_env,
    protocol: 'tap',
    timeout: 900,
  )
endforeach

test('soak', python,
  args: files('soak.py'),
  suite: 'soak',
  env: script_env,
  protocol: 'tap',
  timeout: 900,
)
benchmark('window', python,
  args: files('benchmark.py'),
  env: script_env,
  protocol: 'tap',
  timeout: 900,
  verbose: true,
)
benchmark('games', python,
  args: files('benchmark_games.py'),
  depends: make_archive,
  env: script_env,
  protocol: 'tap',
  timeout: 900,
  verbose: true,
)
benchmark('stalls', python,
  args: files('benchmark_stalls.py'),
  depends: make_archive,
  env: script_env,
  protocol: 'tap',
  timeout: 1800,
  verbose: true,
)
