test('app-list-layout', executable('test-list-layout', 'test-list-layout.c', dependencies: app_dep),
  suite: 'app',
  env: test_env,
  protocol: 'tap',
)
