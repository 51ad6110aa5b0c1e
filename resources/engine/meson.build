engine_resources = gnome.compile_resources('engine-resources', 'engine.gresource.xml',
  c_name: 'damier_engine',
)
