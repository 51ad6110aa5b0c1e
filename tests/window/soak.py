#!/usr/bin/python3
"""Throws seeded random clicks, keys and actions at the real window, while it animates and thinks.
Some keys are held down, and some chase a page or a dialog that is still being built.

It fails on a crash, a hang, a critical or warning, a leak (in a sanitized build), or a saved game
that no longer opens. SOAK_EVENTS, SOAK_LAUNCHES and SOAK_SEED choose the run; the seed fixes the
choices but not the timing, so a failure also prints the last events."""
import collections
import itertools
import math
import os
import random
import re
import subprocess
from pathlib import Path

from driver import BUILD, WindowTest, main, until
from driver.app import holding
from driver.desktop import USUAL_ALLOCATOR
from driver.process import Ended

EVENTS = int(os.environ.get('SOAK_EVENTS', 1500))
LAUNCHES = int(os.environ.get('SOAK_LAUNCHES', 4))
SEED = int(os.environ.get('SOAK_SEED', 1))
SAVED_GAMES = 20
EVENTS_PER_LOOK = 10
# Random events find their way into dialogs far sooner than out of them, so a turn is this short,
# and the next starts from the main window. The usual run has a turn for each action.
LOOKS_PER_TURN = 5
EVENTS_PER_LAUNCH = 2500
SUPPRESSIONS = Path(__file__).resolve().with_name('leaks.supp')
# Telling GTK's leaks from ours takes stacks through libraries with no frame pointers, which is slow
# enough to need a shorter run of its own.
LEAK_EVENTS = int(os.environ.get('SOAK_LEAK_EVENTS', 150))
FINDING_LEAKS = 'detect_leaks=1:fast_unwind_on_malloc=0:malloc_context_size=12:exitcode=0'
TRACING = 'handle_sigtrap=1'  # a critical then prints its stack
OUR_FRAME = re.compile(r' \.\./src/(?!app/main\.c)')

VARIANTS = ('standard', 'coast-to-coast', 'stack-em', 'stack-em-crowning', 'international')
ACTIONS = [*(f"win.show-place('{place}')" for place in ('play', 'learn', 'puzzles', 'games')),
           *(f"win.{name}('{variant}')" for name in ('new-game', 'learn') for variant in VARIANTS),
           "win.show-place('play')", "win.show-rule('')", 'win.retry-mistakes', 'win.set-up',
           *(f"win.practise(('{way}', -1))" for way in ('guess-black', 'drill-white')),
           'win.switch-learner(uint32 1)', 'win.switch-learner(uint32 2)', 'win.learners',
           'app.preferences', 'app.about']
KEYS = ('Tab shift+Tab Left Right Up Down Return Return space Escape Home End Page_Up Page_Down '
        'BackSpace Delete Menu F10 F1 F2 ctrl+z ctrl+z ctrl+shift+z alt+Left ctrl+comma '
        'ctrl+question 1 2 5 9 minus x a c h l m p quotedbl braceleft less ampersand').split()
SHORTCUTS = [f'ctrl+{letter}' for letter in 'abcefghilmnoprsv'] + ['ctrl+shift+c']
KEYS += SHORTCUTS
PLACE_KEYS = ['alt+1', 'alt+2', 'alt+3', 'alt+4']
OPENERS = PLACE_KEYS + 'ctrl+n ctrl+i ctrl+m ctrl+e ctrl+f ctrl+comma F1 F10 Return'.split()
STEERING = 'Tab Tab Tab shift+Tab Left Right Up Down Home End Page_Up Page_Down'.split()
GAME = '[Black "Ann "] 1. 11-15 23-19 {Solid.} (1... 22-18 2. 15x22) 2. 8-11 22-17 *'
CONTROLS = ('button', 'toggle-button', 'checkbox', 'radio', 'switch', 'tab', 'list-item', 'row',
            'menu-item', 'menu-item-checkbox', 'menu-item-radio', 'combo-box', 'text-box',
            'search-box', 'spin-button', 'slider', 'grid-cell', 'link')
SQUARE = 'DamierBoardSquare'
SIZES = ((370, 610), (700, 500), (900, 700))


class Monkey:
    """Turns a look at the top window into the next few events, as xdotool's words."""

    def __init__(self, chance, window):
        self.chance = chance
        surface = [each for each in window.walk() if each.surface is each][-1]
        widgets = list(_in_view(surface))
        self.surface = surface
        self.squares = [each for each in widgets if each.type == SQUARE]
        self.controls = [each for each in widgets
                         if each.role in CONTROLS and each.type != SQUARE] or [surface]

    def next_event(self):
        kinds = {self.click_control: 5, self.click_anywhere: 1, self.press_key: 5, self.scroll: 1,
                 self.try_move: 14 if self.squares else 0, self.rush: 1, self.hold_key: 0.1}
        return self.chance.choices(list(kinds), list(kinds.values()))[0]()

    def point(self, x, y):
        return ['mousemove', '--window', self.surface.xid, x, y]

    def click(self, place, button=1):
        return [*self.point(*place), 'click', '--delay', 0, button]

    def anywhere(self):
        x, y, width, height = self.surface.box
        # Not the edges or the header, where a press starts to move, resize or close the window.
        return (x + self.chance.randint(15, max(15, width - 15)),
                y + self.chance.randint(55, max(55, height - 15)))

    def click_control(self):
        return self.click(self.chance.choice(self.controls).centre)

    def click_anywhere(self):
        return self.click(self.anywhere(), self.chance.choice((1, 1, 3)))

    def scroll(self):
        return self.click(self.anywhere(), self.chance.choice((4, 5)))

    def press_key(self):
        return ['key', '--delay', 0, self.chance.choice(KEYS)]

    def hold_key(self, key=None):
        return holding(key or self.chance.choice(KEYS), self.chance.uniform(0.8, 2))

    def rush(self, opener=None):
        """Opens something, and steers in it before it has had a frame."""
        return ['key', '--delay', 0, opener or self.chance.choice(OPENERS),
                *self.chance.choices(STEERING, k=self.chance.randint(2, 12))]

    def try_move(self):
        """From a piece to an empty square nearby, so that a fair share of the moves are legal."""
        empty = [each for each in self.squares if each.label.endswith(('empty', 'vide'))]
        pieces = [each for each in self.squares if each not in empty]
        end = self.chance.choice(empty or self.squares)
        near = sorted(pieces or empty, key=lambda each: math.dist(each.centre, end.centre))
        start = self.chance.choice(near[:3])
        if self.chance.random() < 0.7:
            return self.click(start.centre) + self.click(end.centre)
        return [*self.point(*start.centre), 'mousedown', 1, *self.point(*end.centre), 'mouseup', 1]


def _in_view(widget, clips=()):
    """What the mouse can reach, less the buttons that close the window."""
    if widget.sensitive and widget.type != 'GtkWindowControls':
        x, y = widget.centre
        if min(widget.box[2:]) > 0 and all(0 <= x - left < width and 0 <= y - top < height
                                           for left, top, width, height in clips):
            yield widget
        if not clips or widget.type == 'GtkScrolledWindow':
            clips = (*clips, widget.box)
        for child in widget.children:
            yield from _in_view(child, clips)


def _has_menu(window):
    return any(each.surface is not window for each in window.walk())


def _deal(chance, cards):
    """Without end, and every card before any comes again."""
    while True:
        yield from chance.sample(cards, len(cards))


class Soak(WindowTest):
    def setUp(self):
        super().setUp()
        self.chance = random.Random(SEED)
        self.history = collections.deque(maxlen=30)
        self.count = 0
        self.looks = 0
        self.pages = collections.Counter()
        self.game = self.write('game.pdn', GAME)
        open_game = f"win.open-uri('{self.game.as_uri()}')"
        self.actions = _deal(self.chance, [*ACTIONS, *[open_game] * 3])
        for number in range(SAVED_GAMES):
            self.write(f'.local/share/damier/games/{number}.pdn', f'[Event "{number}"] {GAME}')
        self.write('.local/share/damier/learners.ini', '[Damier]\nFormat=1\n[Learners]\ncount=2\n')
        # Links open nothing.
        self.write('.local/share/applications/nothing.desktop',
                   '[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n')
        self.write('.config/mimeapps.list', '[Default Applications]\n' + ''.join(
            f'{kind}=nothing.desktop\n'
            for kind in ('x-scheme-handler/http', 'x-scheme-handler/https', 'inode/directory')))

    def describe_failure(self):
        return '\n'.join([f'seed {SEED}, the last of {self.count} events:', *self.history,
                          super().describe_failure()])

    def launch(self, *files, options='detect_leaks=0', allocator=()):
        self.start(*files, language=self.chance.choice(('en', 'fr')),
                   dark=self.chance.random() < 0.5, animations=True, size=SIZES[-1], env={
                       **dict(allocator),
                       'GTK_EXE_PREFIX': str(self.app.home),  # GTK leaks the modules that it scans
                       'LD_PRELOAD': str(BUILD / 'tests/window/libfence.so'),
                       'ASAN_OPTIONS': f'{os.environ.get("ASAN_OPTIONS", "")}:{TRACING}:{options}',
                       'LSAN_OPTIONS': f'suppressions={SUPPRESSIONS}:print_suppressions=0'})

    def look(self):
        """The top window, given the keyboard. A menu left open in another window holds on to it."""
        window = until(self.app.windows, 'a window')[-1]
        if not window.active:
            self.app.send(['windowraise', window.xid, 'windowfocus', window.xid])
            self.history.append('focus the top window')
        return window

    def send(self, *events):
        self.history.extend(' '.join(map(str, event)) for event in events)
        if self.app.send(word for event in events for word in event):
            self.count += len(events)

    def stir(self):
        """A few events with no wait between them."""
        window = self.look()
        self.pages.update({each.type for each in window.walk() if each.type.startswith('Damier')})
        monkey = Monkey(self.chance, window)
        self.send(*(monkey.next_event() for _ in range(EVENTS_PER_LOOK)))
        self.app.process.check()
        self.looks += 1
        if self.looks % LOOKS_PER_TURN == 0:
            self.start_turn()

    def leave_dialog_or_menu(self):
        """Closes the top one. Returns the main window if there was none."""
        self.look()
        main_window, *dialogs = until(self.app.windows, 'a window')  # there is none while it quits
        if _has_menu((dialogs or [main_window])[-1]):
            self.send(['key', '--delay', 0, 'Escape'])
        elif dialogs:
            self.activate(dialogs[-1], 'window.close')
        else:
            return main_window

    def activate(self, window, action):
        self.history.append(action)
        self.app.process.ask(f'activate {window.address} {action}')

    def start_turn(self):
        window = until(self.leave_dialog_or_menu, 'the main window alone')
        if self.chance.random() < 0.1:
            self.app.send(['windowsize', window.xid, *self.chance.choice(SIZES)])
        self.activate(window, next(self.actions))

    def stir_until(self, count):
        """Or until a random click has quit, as it may."""
        try:
            while self.count < count:
                self.stir()
            self.app.quit()
        except Ended:
            self.app.process.wait_for_exit()
            self.app.process.check()

    def assert_saved_games_open(self):
        games = list(self.app.data.glob('games/*.pdn'))
        if games:
            checked = subprocess.run([BUILD / 'src/cli/damier-cli', 'check', *games],
                                     capture_output=True, text=True)
            self.assertEqual((checked.returncode, checked.stderr), (0, ''))
            self.assertEqual(len(checked.stdout.splitlines()), len(games))
        return len(games)

    def test_nothing_breaks(self):
        allocators = itertools.cycle(({}, USUAL_ALLOCATOR))
        while self.count < EVENTS:
            self.launch(allocator=next(allocators))
            self.stir_until(min(EVENTS, self.count + EVENTS_PER_LAUNCH))
            games = self.assert_saved_games_open()
            print(f'# {self.count} events, {games} games', flush=True)
        print('# seen:', *sorted(self.pages))
        self.assertIn('DamierBoard', self.pages)

    def launch_with_game(self, number):
        self.history.append(f'launch {number + 1}')
        self.launch(self.game, allocator={} if number % 2 else USUAL_ALLOCATOR)
        self.app.wait(type='DamierMoveList')

    def test_hasty_keys_break_nothing(self):
        """A page is built once in a launch, so this takes several short ones."""
        for number in range(LAUNCHES):
            self.launch_with_game(number)
            for opener in [*self.chance.sample(PLACE_KEYS[1:], 3), PLACE_KEYS[0], None, None]:
                self.send(Monkey(self.chance, self.look()).rush(opener))
            self.stir_until(self.count + EVENTS_PER_LOOK)
            self.assert_saved_games_open()

    def test_held_keys_break_nothing(self):
        """Each shortcut in its turn, on the Play page, where most of them act."""
        for number in range(math.ceil(LAUNCHES / 4)):
            self.launch_with_game(number)
            for shortcut in self.chance.sample(SHORTCUTS, len(SHORTCUTS)):
                self.send(Monkey(self.chance, self.look()).hold_key(shortcut))
                self.look()
                self.send(['key', '--delay', 0, 'Escape', PLACE_KEYS[0]])
            self.stir_until(self.count + EVENTS_PER_LOOK)
            self.assert_saved_games_open()

    def test_nothing_of_ours_leaks(self):
        if b'libasan' not in Path(self.app.program).read_bytes():
            self.skipTest('the build is not sanitized')
        self.launch(options=FINDING_LEAKS)
        self.stir_until(LEAK_EVENTS)
        leaks = [part for part in self.app.process.log().split('\n\n')
                 if part.startswith('Direct leak') and OUR_FRAME.search(part)]
        self.assertFalse(leaks, '\n\n'.join(leaks))


if __name__ == '__main__':
    main()
