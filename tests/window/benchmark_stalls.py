#!/usr/bin/python3
"""The longest that the window goes without answering, with big games and many games.

A stretch is the main thread's work between two polls of its loop. Both of its times must be within
the limit. With STALLS_CLOCK=cpu only the processor's is judged, for a machine that is busy."""
import contextlib
import os
import random
import re
import subprocess
import time

from benchmark import GAME
from driver import BUILD, WindowTest, main, until
from driver.desktop import USUAL_ALLOCATOR

LIMIT_MS = 100
CLOCKS = os.environ.get('STALLS_CLOCK', 'wall cpu').split()
SLOW_SECONDS = 300
WORDS = ('the a of man king jump Black White centre exchange threatens because however bridge '
         'position double corner waiting move loses wins draws here instead naturally').split()


def make_archive(games):
    return subprocess.check_output([BUILD / 'tests/cli/make-archive', str(games)], text=True)


def make_annotated_game(plies, characters):
    """Two kings go to and fro while the men stay at home, so it can be of any length. It was
    drawn by repetition, but its last move opens a position that is new."""
    chance = random.Random(1)
    shuffle = ['13-17', '20-16', '17-13', '16-20']
    moves = [shuffle[ply % 4] for ply in range(plies - 4)] + ['1-6', '32-28', '2-7', '31-27']

    def comment():
        return ' '.join(chance.choices(WORDS, k=characters))[:characters].strip()
    return ('[FEN "B:WK20,29,30,31,32:BK13,1,2,3,4"] [Result "1-0"]\n'
            + '\n'.join(f'{move} {{{comment()}}}' for move in moves) + ' 1-0')


class Stalls(WindowTest):
    def setUp(self):
        super().setUp()
        self.figures = {}

    def launch(self):
        self.start(self.write('short.pdn', GAME.format(0)), animations=True,
                   env={'PROBE_STRETCHES': '1', **USUAL_ALLOCATOR}).wait('9, black man')
        return self.app

    def rest(self):
        time.sleep(0.5)
        self.app.settle()

    @contextlib.contextmanager
    def measuring(self, what):
        self.rest()
        self.app.process.ask('longest-stretch')
        yield
        self.rest()
        figure = self.figures[what] = self.app.process.ask('longest-stretch')
        print(f'# {what}, ms: {figure["wall"]:.0f}, CPU {figure["cpu"]:.0f}', flush=True)

    def judge(self):
        self.assertEqual({what: figure for what, figure in self.figures.items()
                          if any(figure[clock] > LIMIT_MS for clock in CLOCKS)}, {})

    def wait(self, name, **fields):
        """Seldom looks, so as to leave the processor to the program."""
        until(lambda: time.sleep(0.2) or self.app.find(name, **fields), name, SLOW_SECONDS)

    def open(self, path):
        self.app.activate(f"win.open-uri('{path.as_uri()}')")

    def type_slowly(self, keys):
        for key in keys:
            self.app.key(key)
            time.sleep(0.3)

    def measure_annotated_game(self, plies, characters):
        path = self.write('annotated.pdn', make_annotated_game(plies, characters))
        app = self.launch()
        with self.measuring('opening'):
            self.open(path)
            self.wait('27, white man')
        with self.measuring('a move'):
            app.type('3-8\n')
            self.wait('8, black man')
        with self.measuring('walking through it'):
            self.type_slowly(['Page_Up'] * 3 + ['Home', 'End', 'Page_Up', 'Page_Up'])
        with self.measuring('a variation'):
            app.type('30-26\n')
            self.wait(None, type='DamierMoveList', description=re.compile('30-26'))
        with self.measuring('a resize'):
            for size in ((900, 620), (1100, 760)):
                app.resize(*size)
        app.key('Page_Up', 'ctrl+m')
        self.wait('Comment on 2-7')
        with self.measuring('a keystroke in a comment'):
            self.type_slowly('zebra')
            self.wait(None, type='DamierMoveList', description=re.compile('2-7'))
        until(lambda: any('zebra' in each.read_text() for each in app.data.glob('games/*.pdn')),
              'the comment in its file')
        self.judge()

    def measure_search(self, total):
        with self.measuring('a keystroke in the search'):
            self.type_slowly(['z', 'o', 'e', 'space', '1', '9', '5'])
            self.wait(re.compile(rf'^\d+ of {total} games$'))
            self.type_slowly(['BackSpace'] * 7)
            self.wait(f'{total} games')
        with self.measuring('scrolling'):
            self.type_slowly(['Down', 'Page_Down', 'Page_Down', 'End', 'Page_Up', 'Home'])

    def measure_saved_games(self, count):
        games = make_archive(count).strip().split('\n\n')
        for number, game in enumerate(games):
            self.write(f'.local/share/damier/games/{number}.pdn', game)
        app = self.launch()
        with self.measuring('listing'):
            app.key('alt+4')
            self.wait(f'{count} games')
        self.measure_search(count)
        with self.measuring('deleting one'):
            app.key('Delete')
            self.wait(f'{count - 1} games')
        with self.measuring('selecting all'):
            app.click('Select Games')
            app.click('Select All')
            self.wait(f'{count - 1} selected')
        with self.measuring('deleting all'):
            app.click('Delete')
            self.wait('No Games Yet')
        with self.measuring('bringing them back'):
            app.click('Undo')
            self.wait(f'{count - 1} games')
        self.judge()

    def measure_archive(self, count):
        path = self.write('archive.pdn', make_archive(count))
        app = self.launch()
        with self.measuring('opening'):
            self.open(path)
            self.wait(f'{count} games')
        self.measure_search(count)
        with self.measuring('opening one of its games'):
            app.key('Return')
            self.wait(None, type='DamierExplorer')
        self.judge()

    def test_an_annotated_game(self):
        self.measure_annotated_game(60, 600)

    def test_an_annotated_game_with_ten_times_the_moves(self):
        self.measure_annotated_game(600, 600)

    def test_an_annotated_game_with_ten_times_the_text(self):
        self.measure_annotated_game(60, 6000)

    def test_5000_saved_games(self):
        self.measure_saved_games(5000)

    def test_50000_saved_games(self):
        self.measure_saved_games(50000)

    def test_an_archive_of_22600_games(self):
        self.measure_archive(22600)

    def test_an_archive_of_226000_games(self):
        self.measure_archive(226000)


if __name__ == '__main__':
    main()
