foreach name : ['sets', 'themes', 'trainer', 'retry']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [survey_dep, store_dep]),
    suite: 'puzzles',
    env: test_env,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

benchmark('puzzles', executable('bench-puzzles', 'bench-puzzles.c', dependencies: learn_dep),
  env: test_env,
  protocol: 'tap',
  verbose: true,
)
