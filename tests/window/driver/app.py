"""One person's Damier: starts it, looks at it, and works its mouse and keyboard."""
import gettext
import os
import subprocess
from pathlib import Path

from .desktop import APP_ID, BUILD
from .process import Ended, Process
from .waiting import PATIENCE, until
from .widget import Widget

PROGRAM = os.environ.get('DAMIER_PROGRAM', BUILD / 'src/app/damier')


def holding(key, seconds):
    """In xdotool's words. The X server starts to repeat it after 0.66 s."""
    return ['keydown', '--delay', 0, key, 'sleep', f'{seconds:.3f}', 'keyup', '--delay', 0, key]


class App:
    """Wherever a widget is wanted, give its name (text or compiled pattern), and any of Widget's
    fields: `role='button'`, `id='undo'`, `sensitive=True`, or `within=` an ancestor's type or id.
    Only widgets on screen count."""

    def __init__(self, desktop, home=None, program=PROGRAM):
        self.desktop = desktop
        self.home = home or desktop.new_home()
        self.data = self.home / '.local/share/damier'
        self.program = program
        self.process = None
        self.language = 'en'

    # Starting and ending

    def start(self, *arguments, size=None, **options):
        """Takes spawn()'s options, and waits for the window."""
        self.park_pointer()
        self.spawn(*arguments, **options)
        self.take_keyboard()
        if size:
            self.resize(*size)
        return self

    def spawn(self, *arguments, language='en', dark=False, high_contrast=False, animations=False,
              font='DejaVu Sans 10', settings=None, env=None):
        for key, value in (settings or {}).items():
            self.set_setting(key, value)
        gtk_settings = self.home / '.config/gtk-4.0/settings.ini'
        gtk_settings.parent.mkdir(parents=True, exist_ok=True)
        gtk_settings.write_text(f'[Settings]\ngtk-enable-animations={int(animations)}\n'
                                f'gtk-cursor-blink=0\ngtk-font-name={font}\n')
        self.language = language
        self.process = Process([self.program, *arguments], {
            **self.desktop.env, 'HOME': str(self.home), 'LANGUAGE': language,
            'DAMIER_TABLE_PIECES': '3',
            'XDG_CACHE_HOME': str(self.desktop.folder / 'cache'),
            'ADW_DEBUG_COLOR_SCHEME': 'prefer-dark' if dark else 'default',
            'ADW_DEBUG_HIGH_CONTRAST': str(int(high_contrast)), **(env or {})})

    def quit(self):
        self.activate('app.quit', ends=True)
        self.process.wait_for_exit()
        self.process.check()

    def kill(self):
        """As a power cut would."""
        self.process.kill()
        self.process.check()

    def relaunch(self, *arguments, **options):
        """Quits if it is running, and starts again with the same home folder."""
        if self.process.running:
            self.quit()
        return self.start(*arguments, **{'language': self.language, **options})

    def set_setting(self, key, value):
        self._gsettings('set', key, str(value).lower() if isinstance(value, bool) else value)

    def get_setting(self, key):
        """In GVariant's notation: "true", "'wood'"."""
        return self._gsettings('get', key).strip()

    def _gsettings(self, verb, *words):
        return self.desktop.run('gsettings', '--schemadir', BUILD / 'resources/desktop', verb,
                                APP_ID, *words, HOME=str(self.home))

    def tr(self, english, context=None):
        """A message in the language that was started, less its mnemonic."""
        catalogue = gettext.translation('damier', BUILD / 'po', [self.language], fallback=True)
        text = catalogue.pgettext(context, english) if context else catalogue.gettext(english)
        return text.replace('_', '')

    # Looking

    def windows(self):
        """The main window, then its dialogs."""
        return [Widget(fields) for fields in self.process.ask('tree')]

    def find_all(self, name=None, **fields):
        """What matches now: in the top dialog or popover first, and plain labels last."""
        found = [(-depth, widget.surface is window, widget.role == 'label', widget)
                 for depth, window in enumerate(self.windows()) for widget in window.walk()
                 if widget.matches(name, **fields)]
        return [each[-1] for each in sorted(found, key=lambda each: each[:-1])]

    def find(self, name=None, **fields):
        return next(iter(self.find_all(name, **fields)), None)

    def wait(self, name=None, seconds=PATIENCE, **fields):
        return until(lambda: self.find(name, **fields), f'{name!r} {fields}', seconds)

    def wait_gone(self, name=None, **fields):
        until(lambda: not self.find(name, **fields), f'the end of {name!r} {fields}')

    def texts(self):
        return [widget.text for widget in self.find_all() if widget.text]

    def focused(self):
        return next((widget for widget in self.windows()[-1].walk() if widget.focused), None)

    def outline(self):
        return '\n'.join(line for window in self.windows() for line in window.outline())

    def screenshot(self, path):
        """The main window, with its dialogs centred on it as a window manager would."""
        main, *dialogs = self.windows()
        x, y, width, height = main.box
        for dialog in dialogs:
            self._xdotool('windowmove', dialog.xid, max(0, (width - dialog.box[2]) // 2),
                          max(0, (height - dialog.box[3]) // 2))
            width, height = max(width, dialog.box[2]), max(height, dialog.box[3])
        self.park_pointer()
        self.settle()
        self.desktop.run('import', '-silent', '-window', 'root', '-crop',
                         f'{width}x{height}+{x}+{y}', '+repage', Path(path).resolve())

    def settle(self):
        """Waits until nothing moves from one frame to the next."""
        until(lambda: self.process.ask('tree') == self.process.ask('tree'), 'a still window')

    # Mouse

    def click(self, name=None, button=1, count=1, **fields):
        self._xdotool(*self._move_to(self.reach(name, **fields)),
                      'click', '--repeat', count, '--delay', 1, button)

    def click_at(self, x, y, button=1):
        """In the coordinates of the top window's boxes."""
        self._xdotool('mousemove', '--window', self.windows()[-1].xid, x, y,
                      'click', '--delay', 1, button)

    def hover(self, name=None, **fields):
        self._xdotool(*self._move_to(self.reach(name, **fields)))

    def drag(self, start, end, drop=True):
        """With drop=False the button stays down until release()."""
        source, target = self.reach(start), self.reach(end)
        (x, y), (end_x, end_y) = source.centre, target.centre
        self._xdotool(*self._move_to(source), 'mousedown', 1)
        for step in (0.25, 0.5, 0.75, 1):
            self.process.ask('frame')
            self._xdotool('mousemove', '--window', source.surface.xid,
                          round(x + (end_x - x) * step), round(y + (end_y - y) * step))
        self.process.ask('frame')
        if drop:
            self.release()

    def release(self):
        self._xdotool('mouseup', 1)

    def reach(self, name=None, **fields):
        """Waits until the widget is sensitive, scrolled into view, and at rest."""
        def look():
            if isinstance(name, Widget):
                return self.find(address=name.address)
            return self.find(name, **{'sensitive': True, **fields})

        def at_rest():
            before = look()
            if before and min(before.box[2:]) > 0 and self.process.ask(f'reveal {before.address}'):
                after = look()
                return after if after and after.box == before.box else None
        return until(at_rest, f'{name!r} {fields} ready for the mouse')

    def _move_to(self, widget):
        return 'mousemove', '--window', widget.surface.xid, *widget.centre

    def park_pointer(self):
        self._xdotool('mousemove', 9999, 9999)

    # Keyboard

    def type(self, text):
        self.take_keyboard()
        self._xdotool('type', '--delay', 2, '--', text.replace('\n', '\r'))

    def key(self, *keys):
        """In xdotool's names: 'ctrl+z', 'Return', 'Escape'."""
        for key in keys:
            self.take_keyboard()
            self._xdotool('key', '--delay', 0, key)

    def hold(self, key, seconds):
        """The X server repeats it, as for a finger. Lets go even if the program has crashed."""
        self.take_keyboard()
        self._xdotool(*holding(key, seconds))

    def burst(self, *keys):
        """With no wait between them, so that they all arrive before the next frame."""
        self.take_keyboard()
        self._xdotool('key', '--delay', 0, *keys)

    def tab_to(self, name=None, **fields):
        """Presses Tab until the focus is on, or inside, that widget."""
        self.wait(name, **fields)
        for _ in range(100):
            focus = self.focused()
            if focus and any(each.matches(name, **fields) for each in [focus, *focus.ancestors()]):
                return focus
            self.key('Tab')
        raise AssertionError(f'Tab never reaches {name!r} {fields}')

    def take_keyboard(self):
        """There is no window manager to give it to the top window. Returns that window."""
        def has_keyboard():
            windows = self.windows()
            if windows and not windows[-1].active:
                self.desktop.run('xdotool', 'windowfocus', windows[-1].xid, check=False)
            return windows and windows[-1].active and windows[-1]
        return until(has_keyboard, 'a window with the keyboard')

    def choose_file(self, path, replace=False):
        """Answers the file dialog, to open or to save, once it is there."""
        self.wait(type='GtkFileChooserDialog')
        self.settle()
        self.key('ctrl+l', 'ctrl+a')
        self.type(str(path))
        self.key('shift+End', 'Delete')  # what is left of a completion that came late
        self.wait(text=str(path), within='GtkFileChooserDialog')
        self.wait(classes='default', sensitive=True, within='GtkFileChooserDialog')
        self.settle()
        self.key('Return')
        if replace:
            self.click('Replace', within='GtkMessageDialog')
        self.wait_gone(type='GtkFileChooserDialog')

    # The rest

    def resize(self, width, height, window=None):
        """Returns the size obtained, which is larger if the content does not fit."""
        window = window or self.windows()[0]
        self._xdotool('windowsize', window.xid, width + 2 * window.box[0],
                      height + 2 * window.box[1])
        self.process.ask('frame')
        self.settle()
        return tuple(self.find(address=window.address).box[2:])

    def activate(self, action, widget=None, ends=False):
        """A short cut to a state: activate("win.show-place('learn')")."""
        request = f'activate {(widget or self.windows()[0]).address} {action}'
        try:
            assert self.process.ask(request), f'no action {action}'
        except Ended:
            if not ends:
                raise

    def send(self, words):
        """Runs a chain of xdotool commands, aimed at windows that may go away meanwhile. Returns
        whether it got to the end."""
        return subprocess.run(['xdotool', *map(str, words)], env=self.desktop.env,
                              stderr=subprocess.DEVNULL).returncode == 0

    def _xdotool(self, *words):
        self.desktop.run('xdotool', *words)
