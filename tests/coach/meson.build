foreach name : ['rule-book', 'rule-tips']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: learn_dep),
    suite: 'coach',
    env: test_env,
    protocol: 'tap',
  )
endforeach
