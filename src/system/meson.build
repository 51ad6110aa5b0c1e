# Not in config.h, where another prefix would have every file compiled again.
folders = configuration_data()
folders.set_quoted('DAMIER_LOCALEDIR', get_option('prefix') / get_option('localedir'))
folders.set_quoted('DAMIER_SCHEMADIR', get_option('prefix') / schema_dir)
configure_file(output: 'folders.h', configuration: folders)

system_lib = static_library('damier-system', 'installation.c', 'language.c', dependencies: base_dep)

system_dep = declare_dependency(link_with: system_lib, dependencies: base_dep)
