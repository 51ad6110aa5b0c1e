model_lib = static_library('damier-model',
  'clock.c',
  'draughts-judge.c',
  'game-cursor.c',
  'game-edit.c',
  'game.c',
  'history.c',
  'node-pool.c',
  'node.c',
  'outcome.c',
  'players.c',
  'race-game.c',
  'stack-em-game.c',
  'standard-game.c',
  'tags.c',
  dependencies: rules_dep,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: rules_dep)
