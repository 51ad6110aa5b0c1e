store_lib = static_library('damier-store',
  files(
    'disk.c',
    'document.c',
    'game-file.c',
    'key-file.c',
    'library.c',
    'progress.c',
    'saver.c',
    'session.c',
    'shelf.c',
    'twins.c',
  ),
  dependencies: [base_dep, pdn_dep],
)
store_dep = declare_dependency(link_with: store_lib, dependencies: [base_dep, pdn_dep])
