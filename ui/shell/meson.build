ui_resources += gnome.compile_resources('shell-ui',
  configure_file(
    input: 'shell.gresource.xml.in',
    output: 'shell.gresource.xml',
    configuration: {'APP_ID': app_id},
  ),
  source_dir: ['.', '../../resources/art'],
  c_name: 'damier_shell_ui',
)
