cli_exe = executable('damier-cli',
  'command.c',
  'files.c',
  'main.c',
  'moves.c',
  dependencies: [engine_dep, pdn_dep],
  install: true,
)
