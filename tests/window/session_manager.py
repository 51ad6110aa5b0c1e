"""A stand-in for GNOME's session manager, on a test's private bus."""
import itertools
import threading

from gi.repository import Gio, GLib

NAME = 'org.gnome.SessionManager'
LOGOUT = 1
INTERFACE = f'''<node><interface name="{NAME}">
  <method name="RegisterClient">
    <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>'''


class SessionManager:
    """`holds` has the reason for each hold on logout, by its cookie."""

    def __init__(self, desktop):
        self.holds = {}
        self._cookies = itertools.count(1)
        flags = Gio.DBusConnectionFlags
        self._bus = Gio.DBusConnection.new_for_address_sync(
            desktop.env['DBUS_SESSION_BUS_ADDRESS'],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)
        self._bus.register_object('/org/gnome/SessionManager',
                                  Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0],
                                  self._answer)
        self._bus.call_sync('org.freedesktop.DBus', '/org/freedesktop/DBus', 'org.freedesktop.DBus',
                            'RequestName', GLib.Variant('(su)', (NAME, 0)), None, 0, -1)
        self._loop = GLib.MainLoop()
        threading.Thread(target=self._loop.run, daemon=True).start()

    def close(self):
        self._bus.close_sync()
        self._loop.quit()

    def _answer(self, bus, sender, path, interface, method, arguments, call):
        if method == 'RegisterClient':
            call.return_value(GLib.Variant('(o)', ('/org/gnome/SessionManager/Client1',)))
        elif method == 'Inhibit':
            cookie = next(self._cookies)
            if arguments[3] & LOGOUT:
                self.holds[cookie] = arguments[2]
            call.return_value(GLib.Variant('(u)', (cookie,)))
        else:
            self.holds.pop(arguments[0], None)
            call.return_value(None)
