outcomes_dep = declare_dependency(
  link_with: static_library('outcomes', 'files.c', 'games.c', 'outcomes.c',
    dependencies: [learn_dep, pdn_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [learn_dep, pdn_dep],
)

executable('damier-fit-odds', 'fit-odds.c', dependencies: [outcomes_dep, engine_tool_dep])
