learn_sources = files(
  'attempt.c',
  'book-tasks.c',
  'book-words.c',
  'book.c',
  'course.c',
  'demo.c',
  'element.c',
  'goal.c',
  'hint.c',
  'material.c',
  'move-scorer.c',
  'played-line.c',
  'reader.c',
  'referee.c',
  'situation.c',
  'solver.c',
  'task-reader.c',
  'task.c',
  'turn.c',
  'verdict.c',
)
learn_deps = [base_dep, rules_dep, engine_dep, model_dep]

subdir('coach')
subdir('puzzles')
subdir('reasons')
subdir('review')

learn_lib = static_library('learn', learn_sources, lesson_resources, dependencies: learn_deps)
unchecked_learn_dep = declare_dependency(link_with: learn_lib, dependencies: learn_deps)

# Whatever uses this room waits for an empty header, which is written only if every lesson is right.
lesson_checker = executable('check-lessons', 'check-lessons.c', dependencies: unchecked_learn_dep)
lessons_checked = []
if meson.can_run_host_binaries()
  lessons_checked = custom_target('check-lessons',
    input: lesson_files,
    output: 'lessons-checked.h',
    command: [lesson_checker, '@INPUT@'],
    capture: true,
  )
endif
learn_dep = declare_dependency(sources: lessons_checked, dependencies: unchecked_learn_dep)
