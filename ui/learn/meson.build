ui_resources += gnome.compile_resources('learn-ui', 'learn.gresource.xml',
  c_name: 'damier_learn_ui',
)
