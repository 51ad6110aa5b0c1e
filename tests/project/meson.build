test('french', find_program(meson.project_source_root() / 'tools/translations.py'),
  args: 'check',
  suite: 'project',
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)
