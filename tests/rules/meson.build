foreach name : ['tables', 'refusals', 'text', 'properties', 'crowning']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: rules_dep)
  test('rules-' + name, exe, suite: 'rules', env: test_env, protocol: 'tap', timeout: 180)
endforeach

benchmark('perft', executable('bench-perft', 'bench-perft.c', dependencies: rules_dep), timeout: 180)
