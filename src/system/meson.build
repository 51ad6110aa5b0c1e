system_lib = static_library('damier-system', 'installation.c', 'language.c', dependencies: base_dep)

system_dep = declare_dependency(link_with: system_lib, dependencies: base_dep)
