#!/usr/bin/python3
"""Damier's start, memory and idleness, beside an empty libadwaita window of the same size."""
import re
import statistics
import time
from pathlib import Path

from driver import APP_ID, BUILD, App, WindowTest, main, until

SIZE = (990, 690)  # the empty window's, less its border
LAUNCHES = 15
GAMES = 200
GAME = ('[Event "Game {}"]\n1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 4. 15-18 24-20 '
        '5. 11-15 28-24 6. 8-11 26-23 7. 9-14 31-26 8. 6-9 13x6 9. 2x9 26-22 *')


def read_status(app, field):
    """A figure from /proc for each of the program's threads."""
    return {path: int(re.search(rf'^{field}:\s*(\d+)', path.read_text(), re.MULTILINE)[1])
            for path in Path(f'/proc/{app.process.popen.pid}/task').glob('*/status')}


def resident_mib(app):
    return max(read_status(app, 'VmRSS').values()) / 1024


def measure_launch(app, sign):
    """To the first frame, which must show `sign`: milliseconds, and those of the main thread's CPU
    time. Then the memory, once the window is still."""
    started = time.monotonic()
    app.spawn(env={'PROBE_FIRST_FRAME': '1'})
    time.sleep(1.5)
    frame = until(lambda: app.process.ask('first-frame'), 'the first frame')
    memory = resident_mib(app)
    app.kill()
    assert sign in str(frame['tree']), f'the first frame lacks {sign}'
    return (frame['time'] - started) * 1e3, frame['cpu'] * 1e3, memory


class Window(WindowTest):
    def start_game(self):
        app = self.start(self.write('game.pdn', GAME.format(0)), animations=True)
        app.type('1-6\n')
        app.wait('6, black man')
        return app

    def test_launch_is_near_that_of_an_empty_window(self):
        self.start_game().resize(*SIZE)
        self.app.quit()
        empty = App(self.desktop, program=BUILD / 'tests/window/empty-window')
        pairs = [(measure_launch(self.app, '6, black man'), measure_launch(empty, 'AdwHeaderBar'))
                 for _ in range(LAUNCHES)]

        ratios = []
        for index, what in enumerate(('first frame, ms', 'CPU to first frame, ms', 'memory, MiB')):
            ours, theirs = (statistics.median(pair[side][index] for pair in pairs)
                            for side in (0, 1))
            ratios.append(ours / theirs)
            print(f'# {what}: {ours:.1f}, empty window {theirs:.1f}, ratio {ratios[-1]:.2f}')
        first_frame, _, memory = ratios
        self.assertLessEqual(first_frame, 1.35)
        self.assertLessEqual(memory, 1.5)

    def test_an_idle_window_never_wakes(self):
        app = self.start_game()
        for place in ('learn', 'puzzles', 'games', 'play'):
            app.activate(f"win.show-place('{place}')")
            app.settle()
        time.sleep(20)  # GLib retires its idle threads after 15 s
        before = read_status(app, 'voluntary_ctxt_switches')
        time.sleep(10)
        after = read_status(app, 'voluntary_ctxt_switches')
        wakes = sum(count - before.get(thread, 0) for thread, count in after.items())
        print(f'# wake-ups in 10 s, all threads: {wakes}')
        self.assertEqual(wakes, 0)

    def test_memory_is_flat_over_many_games(self):
        app = self.start_game()
        memory = []
        for number in range(1, GAMES + 1):
            game = self.write(f'{number}.pdn', f'[Black "Player {number}"]\n{GAME.format(number)}')
            self.desktop.run('gapplication', 'launch', APP_ID, game)
            until(lambda: f'Player {number}' in app.process.ask_text('tree'), game)
            memory.append(resident_mib(app))
        for count in (20, 100, GAMES):
            print(f'# memory after {count} games, MiB: {memory[count - 1]:.1f}')
        self.assertLess(memory[-1] - memory[19], 2)


if __name__ == '__main__':
    main()
