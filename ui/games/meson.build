ui_resources += gnome.compile_resources('games-ui', 'games.gresource.xml', c_name: 'damier_games_ui')
