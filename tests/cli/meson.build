cli_env = script_env + {'PYTHONPATH': meson.project_source_root() / 'tests/window'}

test('cli', python,
  args: files('test_commands.py'),
  depends: [cli_exe, catalogues],
  suite: 'cli',
  env: cli_env,
  protocol: 'tap',
  timeout: 180,
)

make_archive = executable('make-archive', 'make-archive.c', dependencies: model_dep)
benchmark('check', python,
  args: files('benchmark.py'),
  depends: [cli_exe, make_archive],
  env: cli_env,
  protocol: 'tap',
  timeout: 900,
  verbose: true,
)
