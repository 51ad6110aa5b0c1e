#!/usr/bin/python3
"""The Games page with the largest archive, and the launch with thousands of saved games."""
import re
import statistics
import subprocess
import time
from pathlib import Path

from benchmark import GAME, measure_launch, read_status
from driver import BUILD, App, WindowTest, main

RUNS = 5
SAVED_GAMES = 5000


def read_cpu(app):
    """The main thread's, in seconds."""
    return int(Path(f'/proc/{app.process.popen.pid}/schedstat').read_text().split()[0]) / 1e9


def time_until(app, sign, action, widget=None):
    """Milliseconds from an action to the first frame that has `sign`, and the main thread's."""
    widget = widget or app.windows()[0]
    started, cpu = time.monotonic(), read_cpu(app)
    app.activate(action, widget)
    while not re.search(sign, app.process.ask_text('tree')):
        pass
    return (time.monotonic() - started) * 1e3, (read_cpu(app) - cpu) * 1e3


def measure_scrolling(app):
    """The main thread's CPU time for each notch of the wheel, and the frame that follows it."""
    app.hover(type='DamierGameList')
    before = read_cpu(app)
    for _ in range(100):
        app.send(['click', '--delay', 0, 5])
        app.process.ask('frame')
    return (read_cpu(app) - before) / 100


class Games(WindowTest):
    def measure_archive(self, archive):
        app = self.app = App(self.desktop)
        app.start(self.write('game.pdn', '11-15 23-19 *')).wait('19, white man')
        app.settle()
        first = time_until(app, 'DamierGameRow', f"win.open-uri('{archive.as_uri()}')")
        app.wait('22600 games')
        app.settle()
        scroll = measure_scrolling(app)
        find = time_until(app, 'of 22600 games', 'search.position',
                          app.find(type='DamierSearchBar'))
        memory = max(read_status(app, 'VmHWM').values()) / 1024
        app.kill()
        return *first, *find, scroll * 1e3, memory

    def test_the_largest_archive(self):
        archive = self.app.home / 'archive.pdn'
        archive.write_bytes(subprocess.check_output([BUILD / 'tests/cli/make-archive', '22600']))
        figures = [statistics.median(each)
                   for each in zip(*(self.measure_archive(archive) for _ in range(RUNS)))]
        targets = {'first games, ms': 300, 'CPU for them, ms': 300,
                   'find a position, ms': 200, 'CPU for it, ms': 200,
                   'CPU for a frame of scrolling, ms': 1000 / 60, 'peak memory, MiB': 150}
        for what, figure in zip(targets, figures):
            print(f'# {what}: {figure:.1f}')
        for (what, target), figure in zip(targets.items(), figures):
            self.assertLessEqual(figure, target, what)

    def test_saved_games_do_not_slow_the_launch(self):
        few, many = App(self.desktop), self.app
        for app in (few, many):
            app.start(self.write('game.pdn', GAME.format(0))).wait('9, black man')
            app.type('1-6\n')
            app.wait('6, black man')
            app.quit()
        for number in range(SAVED_GAMES):
            (many.data / f'games/{number}.pdn').write_text(GAME.format(number))

        launches = [[measure_launch(app, '6, black man')[1] for app in (few, many)]
                    for _ in range(RUNS)]
        without, with_them = map(statistics.median, zip(*launches))
        listing = time_until(many.start(), 'DamierGameRow', "win.show-place('games')")
        print(f'# CPU to first frame, ms: {without:.0f} with one game, {with_them:.0f} with 5000')
        print(f'# listing them, ms: {listing[0]:.0f}')
        self.assertLessEqual(with_them / without, 1.1)


if __name__ == '__main__':
    main()
