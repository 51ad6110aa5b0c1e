test('app-list-layout', executable('test-list-layout', 'test-list-layout.c', dependencies: app_dep),
  suite: 'app',
  env: test_env,
  protocol: 'tap',
)

if find_program('pdftotext', required: false).found()
  print_env = test_env
  print_env.set('LSAN_OPTIONS', 'suppressions=' + meson.current_source_dir() / '../window/leaks.supp')
  test('app-print', executable('test-print', 'test-print.c', dependencies: app_dep),
    suite: 'app',
    env: print_env,
    protocol: 'tap',
    timeout: 180,
  )
else
  warning('The test of printing needs Poppler’s tools: leaving it out.')
endif
