test('app-play', executable('test-play', 'test-play.c', dependencies: app_dep),
  suite: 'app',
  env: test_env,
  protocol: 'tap',
)
