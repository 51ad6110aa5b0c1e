review_support = static_library('review-support', 'oracle.c', 'support.c',
  dependencies: [learn_dep, pdn_dep],
)

foreach name : ['claims', 'truth', 'moments', 'reviewer', 'storage']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: review_support,
    dependencies: [learn_dep, pdn_dep, system_dep],
  )
  test('review-' + name, exe, suite: 'review', env: test_env, protocol: 'tap', timeout: 300)
  if name == 'claims'
    test('review-claims-fr', exe, args: 'fr', depends: catalogues, suite: 'review', env: test_env, protocol: 'tap')
  elif name == 'truth'
    benchmark(name, exe, args: ['-m', 'thorough'], env: test_env, timeout: 3600, verbose: true)
  endif
endforeach

foreach name : ['review', 'reasons']
  exe = executable('bench-' + name, 'bench-@0@.c'.format(name),
    link_with: review_support,
    dependencies: [learn_dep, pdn_dep],
  )
  benchmark(name, exe, timeout: 1800, verbose: true)
endforeach
