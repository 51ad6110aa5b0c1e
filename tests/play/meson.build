play_tests = [
  'analyst',
  'book-practice',
  'coach',
  'context',
  'correction',
  'course-record',
  'date-text',
  'draft',
  'intent',
  'learners',
  'match',
  'mistakes',
  'new-game',
  'puzzle-series',
  'review-tour',
  'score-sheet',
  'streak',
  'tables-text',
  'tact',
  'thinker',
  'whole-line',
]

foreach name : play_tests
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [play_dep, system_dep])
  test('play-' + name, exe, suite: 'play', env: test_env, protocol: 'tap', depends: schemas)
endforeach
