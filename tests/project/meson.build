imports = [meson.project_source_root() / 'tests/window', meson.project_source_root() / 'tools']

foreach name : ['desktop', 'french', 'language', 'rooms']
  test(name, python,
    args: files('test_' + name + '.py'),
    suite: 'project',
    env: script_env + {'PYTHONPATH': ':'.join(imports)},
    protocol: 'tap',
    timeout: 120,
  )
endforeach
