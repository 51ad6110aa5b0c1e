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


def read_spoken(desktop):
    """The tree of the program that is running, hidden pages included."""
    session = _connect(desktop.env['DBUS_SESSION_BUS_ADDRESS'])
    bus = _connect(_call(session, ('org.a11y.Bus', '/org/a11y/bus'), 'org.a11y.Bus', 'GetAddress'))

    def read_whole():
        try:
            programs = _call(bus, REGISTRY, ACCESSIBLE, 'GetChildren')
            return programs and _read(bus, programs[-1])
        except GLib.Error:  # an object went away while we read
            return None
    return until(read_whole, 'the accessible tree')
