pdn_support = static_library('pdn-support', 'support.c', dependencies: pdn_dep)

foreach name : ['reading', 'loose', 'plain-moves', 'faults', 'writing', 'samples', 'limits', 'choices', 'collection', 'tags', 'fuzz']
  test('pdn-' + name,
    executable('test-' + name, 'test-' + name + '.c', link_with: pdn_support, dependencies: pdn_dep),
    suite: 'pdn',
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
