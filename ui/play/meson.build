ui_resources += gnome.compile_resources('play-ui', 'play.gresource.xml', c_name: 'damier_play_ui')
