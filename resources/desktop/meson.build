identity = {'APP_ID': app_id, 'RESOURCE_PATH': resource_path, 'VERSION': meson.project_version()}

schemas = []
if fs.exists('schema.gschema.xml.in')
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
endif
