"""The rooms under src/ include only what the architecture allows."""
import graphlib
import re
import unittest

from driver import ROOT, main

ANY = None
# In order. ANY is every room before it.
ROOMS = {
    'system': [],
    'rules': [],
    'engine': ['rules'],
    'model': ['rules'],
    'pdn': ['rules', 'model'],
    'store': ['rules', 'model', 'pdn'],
    'learn': ['rules', 'engine', 'model'],
    'play': ANY,
    'cli': ANY,
    'board': ['rules'],
    'app': ANY,
}
WITH_GTK = ('board', 'app')
TOOLKIT = re.compile(r'(gtk|gdk|gsk|adwaita|librsvg|pango|cairo|graphene)')
APP = ROOT / 'src/app'
PAGES = {'games', 'learn', 'play', 'puzzles'}
MOVES_THE_CURSOR = r'\bdamier_game_(go_to|undo|redo|undo_turn|redo_turn|play|end|detach) \('
# What a current GTK or libadwaita deprecates, and the files that may use it.
DEPRECATED = {
    r'adw_?message_?dialog': ['src/app/widgets/alert.c'],
    r'gtk_?file_?chooser': ['src/app/widgets/chooser.c'],
    r'adw_preferences_window|(class|parent)="AdwPreferencesWindow': [],
}
GAMES = re.findall(r'^DAMIER_REGISTER_GAME \((\w+)\)',
                   (ROOT / 'src/rules/games.def').read_text(), re.MULTILINE)
# A game's own files begin with its name, or with this where several games share them.
FAMILIES = [*GAMES, 'draughts']


def find_trespasses(room, source):
    """The headers that this text of that room may not include."""
    before = list(ROOMS)[:list(ROOMS).index(room)]
    allowed = [room, *(before if ROOMS[room] is ANY else ROOMS[room])]
    for header in re.findall(r'^\s*#\s*include\s*[<"](.*)[>"]', source, re.MULTILINE):
        first = header.partition('/')[0]
        if (first == '..' or (first in ROOMS and first not in allowed)
                or (TOOLKIT.match(header) and room not in WITH_GTK)):
            yield header


def find_game_ids():
    text = ''.join(path.read_text() for path in ROOT.glob('src/rules/*.c'))
    return re.findall(r'^  \.id = "(.*)",', text, re.MULTILINE)


def find_mentions_of_games(source):
    """Where this text names one game: by a symbol, a header, its id or its board."""
    code = re.sub(r'/\*.*?\*/', '', source, flags=re.DOTALL)
    names = '|'.join(FAMILIES)
    return re.findall(rf'\b(?i:damier_(?:{names}))_\w+|\bdamier_grid_\d\w+|\bDAMIER_DARK_SQUARES'
                      rf'|"\w+/(?:{names.replace("_", "-")})-[\w-]+\.h"'
                      rf'|"(?:{"|".join(find_game_ids())})"', code)


def belongs_to_a_game(path):
    """The grids are defined together, for the games to choose from."""
    prefixes = tuple(name.replace('_', '-') + '-' for name in FAMILIES)
    return path.stem == 'grid' or f'{path.stem}-'.startswith(prefixes)


def map_folders():
    """What each folder of app includes. The window and the application are the folder '.'."""
    graph = {}
    for path in APP.glob('**/*.[ch]'):
        folder = str(path.parent.relative_to(APP))
        others = re.findall(r'^#include "app/(?:(.*)/)?[\w.-]*"', path.read_text(), re.MULTILINE)
        graph.setdefault(folder, set()).update({other or '.' for other in others} - {folder})
    return graph


def find_users(pattern, *globs):
    return sorted(str(path.relative_to(ROOT)) for each in globs for path in ROOT.glob(each)
                  if re.search(pattern, path.read_text(), re.IGNORECASE))


class Floors(unittest.TestCase):
    def test_no_folder_of_app_is_in_a_circle(self):
        order = list(graphlib.TopologicalSorter(map_folders()).static_order())
        self.assertEqual((order[0], order[-1]), ('widgets', '.'))

    def test_only_the_window_includes_a_page_and_nothing_includes_the_window(self):
        self.assertEqual({folder: others & {'.', *PAGES} for folder, others in map_folders().items()
                          if others & {'.', *PAGES}}, {'.': PAGES})

    def test_no_widget_moves_a_cursor(self):
        self.assertEqual(find_users(MOVES_THE_CURSOR, 'src/app/**/*.c'), [])
        self.assertIn('src/play/match-commands.c', find_users(MOVES_THE_CURSOR, 'src/play/*.c'))

    def test_what_is_deprecated_is_in_one_file(self):
        for pattern, files in DEPRECATED.items():
            self.assertEqual(find_users(pattern, 'src/**/*.[ch]', 'ui/**/*.ui'), files)


class Rooms(unittest.TestCase):
    def test_every_folder_is_a_known_room(self):
        self.assertCountEqual([path.name for path in ROOT.glob('src/*') if path.is_dir()], ROOMS)

    def test_each_room_keeps_to_its_includes(self):
        self.assertEqual([f'{path.relative_to(ROOT)} includes {header}'
                          for room in ROOMS for path in ROOT.glob(f'src/{room}/**/*.[ch]')
                          for header in find_trespasses(room, path.read_text())], [])

    def test_a_trespass_is_seen(self):
        for room, header in [('rules', 'model/game.h'), ('board', 'model/game.h'),
                             ('cli', 'board/board.h'), ('learn', 'gtk/gtk.h'),
                             ('store', 'adwaita.h'), ('pdn', '../app/window.h')]:
            self.assertEqual(list(find_trespasses(room, f'#include "{header}"')), [header])


class Games(unittest.TestCase):
    def test_only_its_own_files_name_a_game(self):
        self.assertEqual([f'{path.relative_to(ROOT)} names {mention}'
                          for path in ROOT.glob('src/**/*.[ch]') if not belongs_to_a_game(path)
                          for mention in find_mentions_of_games(path.read_text())], [])

    def test_a_mention_is_seen(self):
        self.assertEqual(len(find_game_ids()), len(GAMES))
        for mention in ['damier_standard_rules', 'DAMIER_RACE_LAST_ROW', 'damier_grid_8x8',
                        '"rules/stack-em-moves.h"', '"coast-to-coast"']:
            self.assertEqual(find_mentions_of_games(f'if (x == {mention}) /* {mention} */'),
                             [mention])


if __name__ == '__main__':
    main()
