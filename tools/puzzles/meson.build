survey_dep = declare_dependency(
  link_with: static_library('survey', 'survey.c', dependencies: learn_dep),
  include_directories: include_directories('.'),
  dependencies: learn_dep,
)

mine_tool = executable('damier-mine', 'candidate.c', 'mine.c', 'plan.c', 'rating.c',
  dependencies: [survey_dep, engine_tool_dep],
)
