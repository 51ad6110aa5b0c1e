po_dir = meson.current_source_dir()

catalogues = [custom_target('damier-fr.mo',
  output: 'damier.mo',
  command: [find_program('merge-parts'), po_dir, meson.current_build_dir()],
  build_always_stale: true,
  install: true,
  install_dir: get_option('localedir') / 'fr' / 'LC_MESSAGES',
)]
