store_support = static_library('store-support', 'support.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: store_dep,
)

foreach name : ['progress', 'fuzz', 'library', 'faults', 'kills', 'lists', 'outside', 'splices']
  test('store-' + name,
    executable('test-' + name, 'test-' + name + '.c', link_with: store_support, dependencies: store_dep),
    suite: 'store',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

benchmark('save',
  executable('benchmark-save', 'benchmark-save.c', link_with: store_support, dependencies: store_dep),
  args: make_archive,
  env: test_env,
  protocol: 'tap',
  timeout: 300,
  verbose: true,
)
