learn_support = static_library('learn-support', 'oracle.c', 'support.c', dependencies: learn_dep)

# The course has an ending of five pieces.
learn_env = test_env
learn_env.set('DAMIER_TABLE_PIECES', '5')

learn_tests = [
  'attempt',
  'claims',
  'first-game',
  'proofs',
  'reader',
  'rules-taught',
  'sentences',
  'shots',
  'vocabulary',
  'wording',
]

foreach name : learn_tests
  program = executable('test-' + name, 'test-' + name + '.c',
    link_with: learn_support,
    dependencies: [learn_dep, system_dep],
  )
  foreach language : name in ['vocabulary', 'wording'] ? ['en', 'fr'] : ['']
    test(('lessons-' + name + '-' + language).strip('-'), program,
      args: language == '' ? [] : [language],
      depends: catalogues,
      suite: 'learn',
      env: learn_env,
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach

test('lessons-build', python,
  args: files('test_build.py'),
  depends: lesson_checker,
  suite: 'learn',
  env: script_env,
)
