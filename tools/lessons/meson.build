lessons_tool = executable('damier-lessons',
  'find.c',
  'main.c',
  'show.c',
  dependencies: learn_dep,
)

custom_target('check-lessons',
  input: lesson_files,
  output: 'lessons-checked',
  command: [lessons_tool, 'check', '@INPUT@'],
  capture: true,
  build_by_default: true,
)
