po_dir = meson.current_source_dir()

catalogues = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--keyword=NN_:1,2'],
  data_dirs: ['../resources/lessons', '../resources/rule-book'],
)[0]
