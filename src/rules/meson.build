rules_lib = static_library('damier-rules',
  'draughts-moves.c',
  'draughts-walk.c',
  'fen.c',
  'grid.c',
  'notation.c',
  'position.c',
  'race.c',
  'refusal.c',
  'rules.c',
  'speech.c',
  'stack-em.c',
  'standard.c',
  'walk.c',
  dependencies: base_dep,
)

rules_dep = declare_dependency(link_with: rules_lib, dependencies: base_dep)
