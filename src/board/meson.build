board_deps = [rules_dep, gtk_dep, adwaita_dep, rsvg_dep, dependency('gmodule-no-export-2.0')]

board_lib = static_library('damier-board',
  'access.c',
  'animation.c',
  'artwork.c',
  'board-keys.c',
  'board-moves.c',
  'board-pointer.c',
  'board.c',
  'canvas.c',
  'entry.c',
  'export.c',
  'geometry.c',
  'picture.c',
  'piece-icon.c',
  'sounds.c',
  'sprites.c',
  art_resources,
  sound_resources,
  dependencies: board_deps,
)

board_dep = declare_dependency(link_with: board_lib, dependencies: board_deps)
