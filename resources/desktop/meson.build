identity = {
  'APP_ID': app_id,
  'HOMEPAGE': homepage,
  'MIME_TYPE': mime_type,
  'RESOURCE_PATH': resource_path,
  'VERSION': meson.project_version(),
}
data_dir = get_option('datadir')

schema = configure_file(
  input: 'schema.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: identity,
  install_dir: schema_dir,
)
schemas = custom_target('schemas',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

desktop_files = []
# Source, installed name, kind, folder.
foreach file : [
  ['damier.desktop.in', app_id + '.desktop', 'desktop', 'applications'],
  ['damier.metainfo.xml.in', app_id + '.metainfo.xml', 'xml', 'metainfo'],
  ['damier.mime.xml.in', app_id + '.xml', 'xml', 'mime/packages'],
]
  desktop_files += i18n.merge_file(
    input: configure_file(input: file[0], output: file[0], configuration: identity),
    output: file[1],
    type: file[2],
    po_dir: po_dir,
    install: true,
    install_dir: data_dir / file[3],
  )
endforeach

foreach page : ['damier.1', 'damier-cli.1']
  install_man(configure_file(input: page + '.in', output: page, configuration: identity))
endforeach

install_data('../art/app-icon.svg',
  rename: app_id + '.svg',
  install_dir: data_dir / 'icons/hicolor/scalable/apps',
)
install_data('../art/app-icon-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: data_dir / 'icons/hicolor/symbolic/apps',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
