ui_resources += gnome.compile_resources('puzzles-ui', 'puzzles.gresource.xml',
  c_name: 'damier_puzzles_ui',
)
