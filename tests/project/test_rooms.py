"""The rooms under src/ include only what the architecture allows."""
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
    'cli': ANY,
    'board': ['rules'],
    'app': ANY,
}
WITH_GTK = ('board', 'app')
TOOLKIT = re.compile(r'(gtk|gdk|gsk|adwaita|librsvg|pango|cairo|graphene)')


def find_trespasses(room, source):
    """The headers that this text of that room may not include."""
    before = list(ROOMS)[:list(ROOMS).index(room)]
    allowed = [room, *(before if ROOMS[room] is ANY else ROOMS[room])]
    for header in re.findall(r'^\s*#\s*include\s*[<"](.*)[>"]', source, re.MULTILINE):
        first = header.partition('/')[0]
        if (first == '..' or (first in ROOMS and first not in allowed)
                or (TOOLKIT.match(header) and room not in WITH_GTK)):
            yield header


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


if __name__ == '__main__':
    main()
