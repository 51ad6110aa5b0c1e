# A chapter each. A game's chapters come in the order of these names.
lesson_names = [
  'coast-to-coast-0-start.xml',
  'coast-to-coast-1-out.xml',
  'coast-to-coast-2-back.xml',
  'coast-to-coast-3-games.xml',
  'coast-to-coast-4-speed.xml',
  'international-0-start.xml',
  'international-1-runs.xml',
  'international-2-differences.xml',
  'international-3-games.xml',
  'international-4-tricks.xml',
  'international-5-shots.xml',
  'international-6-endings.xml',
  'stack-em-0-start.xml',
  'stack-em-1-stacks.xml',
  'stack-em-2-games.xml',
  'stack-em-3-plans.xml',
  'stack-em-4-crowning.xml',
  'standard-0-start.xml',
  'standard-1-men.xml',
  'standard-2-kings.xml',
  'standard-3-games.xml',
  'standard-4-tricks.xml',
  'standard-5-plans.xml',
  'standard-6-endings.xml',
  'standard-7-openings.xml',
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
