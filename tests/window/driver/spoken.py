"""What a screen reader is given: the accessible tree, read over AT-SPI."""
from dataclasses import dataclass

from gi.repository import Gio, GLib

from .waiting import PATIENCE, until

ACCESSIBLE = 'org.a11y.atspi.Accessible'
REGISTRY = ('org.a11y.atspi.Registry', '/org/a11y/atspi/accessible/root')
FOCUSABLE = 1 << 11


@dataclass
class Spoken:
    role: str
    name: str
    description: str
    focusable: bool
    children: list

    def walk(self, *ancestors):
        """Each object, followed by its ancestors from the nearest."""
        yield self, *ancestors
        for child in self.children:
            yield from child.walk(self, *ancestors)


def _connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def _call(bus, target, interface, method, arguments=None):
    return bus.call_sync(*target, interface, method, arguments, None, 0, PATIENCE * 1000)[0]


def _read(bus, target):
    def get(name):
        return _call(bus, target, 'org.freedesktop.DBus.Properties', 'Get',
                     GLib.Variant('(ss)', (ACCESSIBLE, name)))
    return Spoken(_call(bus, target, ACCESSIBLE, 'GetRoleName'), get('Name'), get('Description'),
                  bool(_call(bus, target, ACCESSIBLE, 'GetState')[0] & FOCUSABLE),
                  [_read(bus, child) for child in _call(bus, target, ACCESSIBLE, 'GetChildren')])


def _connect_to_readers(desktop):
    session = _connect(desktop.env['DBUS_SESSION_BUS_ADDRESS'])
    return _connect(_call(session, ('org.a11y.Bus', '/org/a11y/bus'), 'org.a11y.Bus', 'GetAddress'))


class Listener:
    """Hears announcements. Before GTK 4.14, they are changes of a description."""

    def __init__(self, desktop):
        self._heard = []
        self._bus = _connect_to_readers(desktop)
        self._bus.signal_subscribe(None, 'org.a11y.atspi.Event.Object', None, None, None, 0,
                                   self._on_event)
        self._bus.call_sync(REGISTRY[0], '/org/a11y/atspi/registry', REGISTRY[0], 'RegisterEvent',
                            GLib.Variant('(sass)', ('object:', [], '')), None, 0, PATIENCE * 1000)

    def _on_event(self, bus, sender, path, interface, member, arguments):
        if member == 'Announcement' or arguments[0] == 'accessible-description':
            self._heard.append(arguments[3])

    def hear(self, words):
        """Waits for a text that contains `words`, returns it, and forgets what came before."""
        def listen():
            while GLib.MainContext.default().iteration(False):
                pass
            while self._heard:
                if words in (text := self._heard.pop(0)):
                    return text.strip()
        return until(listen, f'the announcement of {words!r}')


def read_spoken(desktop):
    """The tree of the program that is running, hidden pages included."""
    bus = _connect_to_readers(desktop)

    def read_whole():
        try:
            programs = _call(bus, REGISTRY, ACCESSIBLE, 'GetChildren')
            return programs and _read(bus, programs[-1])
        except GLib.Error:  # an object went away while we read
            return None
    return until(read_whole, 'the accessible tree')
