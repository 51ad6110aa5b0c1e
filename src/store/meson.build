store_lib = static_library('damier-store',
  files(
    'disk.c',
    'key-file.c',
    'progress.c',
    'saver.c',
  ),
  dependencies: [base_dep, pdn_dep],
)
store_dep = declare_dependency(link_with: store_lib, dependencies: [base_dep, pdn_dep])
