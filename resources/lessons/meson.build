# A chapter each. A game's chapters come in the order of these names.
lesson_names = [
]
lesson_files = files(lesson_names)

lesson_resources = gnome.compile_resources('lessons-resources',
  configure_file(
    input: 'lessons.gresource.xml.in',
    output: 'lessons.gresource.xml',
    configuration: {'FILES': '</file><file>'.join(lesson_names)},
  ),
  c_name: 'damier_lessons',
)
