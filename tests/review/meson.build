review_support = static_library('review-support', 'oracle.c', 'support.c',
  dependencies: [learn_dep, pdn_dep],
)

unasked_tables = {'DAMIER_TABLE_PIECES': '5', 'G_DEBUG': 'fatal-criticals'}

foreach name : ['claims', 'truth', 'moments', 'reviewer', 'storage', 'odds']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: review_support,
    dependencies: [outcomes_dep, system_dep],
  )
  test('review-' + name, exe, suite: 'review', env: test_env, protocol: 'tap', timeout: 300)
  if name == 'claims'
    test('review-claims-fr', exe, args: 'fr', depends: catalogues, suite: 'review', env: test_env, protocol: 'tap')
  elif name == 'truth'
    benchmark(name, exe, args: ['-m', 'thorough'], env: unasked_tables, timeout: 3600, verbose: true)
  endif
endforeach

foreach name : ['review', 'reasons', 'draws', 'faults']
  exe = executable('bench-' + name, 'bench-@0@.c'.format(name),
    link_with: review_support,
    dependencies: [learn_dep, pdn_dep],
  )
  benchmark(name, exe, env: unasked_tables, timeout: 1800, verbose: true)
endforeach
