project('damier', 'c',
  version: '1.0.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.damier.Damier'
homepage = 'https://github.com/damier/damier'
mime_type = 'application/x-draughts-pdn'
resource_path = '/' + app_id.replace('.', '/')
schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'
# A program with this file in a folder above it runs uninstalled.
build_mark = 'damier-uninstalled'

gnome = import('gnome')
i18n = import('i18n')
fs = import('fs')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DG_LOG_DOMAIN="Damier"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
  ),
  language: 'c',
)

config = configuration_data()
config.set_quoted('DAMIER_APP_ID', app_id)
config.set_quoted('DAMIER_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('DAMIER_BUILD_MARK', build_mark)
configure_file(output: 'config.h', configuration: config)
configure_file(output: build_mark, configuration: {})

base_dep = declare_dependency(
  include_directories: include_directories('.', 'src'),
  dependencies: [gio_dep, math_dep],
)

subdir('po')
subdir('resources')
subdir('ui')
subdir('src')

# What ./run builds.
alias_target('programs', app_exe, cli_exe, catalogues[0], schemas)

if get_option('tests')
  subdir('tools')
  subdir('tests')
endif
