ui_resources += gnome.compile_resources('editor-ui', 'editor.gresource.xml',
  c_name: 'damier_editor_ui',
)
