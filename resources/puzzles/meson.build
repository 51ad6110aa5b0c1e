puzzle_resources = gnome.compile_resources('puzzle-resources', 'puzzles.gresource.xml',
  c_name: 'damier_puzzles',
)
