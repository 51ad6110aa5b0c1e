learn_sources = files(
  'attempt.c',
  'course.c',
  'element.c',
  'expert.c',
  'goal.c',
  'hint.c',
  'material.c',
  'reader.c',
  'referee.c',
  'situation.c',
  'solver.c',
  'task-reader.c',
  'task.c',
  'trail.c',
  'turn.c',
  'verdict.c',
)
learn_deps = [base_dep, rules_dep, engine_dep, model_dep]

subdir('coach')
subdir('puzzles')
subdir('review')

learn_lib = static_library('learn', learn_sources, lesson_resources, dependencies: learn_deps)
learn_dep = declare_dependency(link_with: learn_lib, dependencies: learn_deps)
