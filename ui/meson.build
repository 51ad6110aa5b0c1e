# One bundle, because at launch GTK looks for icons in every bundle, under hundreds of folder names.
ui_resources = gnome.compile_resources('ui-resources',
  configure_file(
    input: 'ui.gresource.xml.in',
    output: 'ui.gresource.xml',
    configuration: {'APP_ID': app_id, 'RESOURCE_PATH': resource_path},
  ),
  source_dir: ['.', '../resources/art', '../resources/art/faces', '../resources/art/icons'],
  c_name: 'damier_ui',
)

blank_theme = gnome.compile_resources('blank-theme-resources', 'blank-theme.gresource.xml',
  c_name: 'damier_blank_theme',
  extra_args: '--manual-register',
)
