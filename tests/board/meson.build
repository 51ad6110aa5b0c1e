board_test_dep = declare_dependency(
  include_directories: include_directories('..'),
  dependencies: board_dep,
)

foreach name : ['animation', 'entry', 'export', 'geometry']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: board_test_dep)
  test('board-' + name, exe, suite: 'board', env: test_env, protocol: 'tap', timeout: 180)
endforeach

if find_program('Xvfb', required: false).found()
  on_screen = files('on-screen.py')

  test('board-widget', python,
    args: [on_screen, executable('test-widget', 'test-widget.c', dependencies: board_test_dep)],
    suite: 'board',
    env: script_env,
    protocol: 'tap',
    timeout: 180,
  )
  benchmark('drag', python,
    args: [on_screen, executable('bench-drag', 'bench-drag.c', dependencies: board_test_dep)],
    env: script_env,
    timeout: 180,
  )
endif
