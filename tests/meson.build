# DAMIER_TABLE_PIECES keeps every test from making the slow endgame tables.
test_env = environment({
  'DAMIER_TABLE_PIECES': '3',
  'G_DEBUG': 'fatal-criticals',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'PYTHONDONTWRITEBYTECODE': '1',
})
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
# No test needs the machine's GIO modules, and GIO leaks any that is newer than their cache.
test_env.set('GIO_MODULE_DIR', meson.current_build_dir() / 'no-gio-modules')

# Debian's Python modules are for its own interpreter, which may not be first on PATH.
python = find_program('/usr/bin/python3', 'python3')
script_env = {
  'DAMIER_BUILD': meson.project_build_root(),
  'DAMIER_TABLE_PIECES': '3',
  'PYTHONDONTWRITEBYTECODE': '1',
}

# What the suites that ./check runs without sanitizers need.
plain_targets = [app_exe, cli_exe, catalogues[0], schemas, desktop_files]

subdir('app')
subdir('rules')
subdir('engine')
subdir('model')
subdir('pdn')
subdir('learn')
subdir('coach')
subdir('puzzles')
subdir('review')
subdir('play')
subdir('cli')
subdir('store')
subdir('board')
subdir('project')
subdir('window')

alias_target('plain-tests', plain_targets)
