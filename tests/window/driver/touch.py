"""A screen that takes fingers. Xvfb has no touch device, so this is Xorg with no hardware: the
dummy video driver, and the inputtest driver, which reads its events from a socket."""
import os
import shutil
import socket
import struct

from .desktop import Desktop
from .waiting import PATIENCE

# Debian's /usr/bin/Xorg may lead to a wrapper that serves only the console's user.
XORG = shutil.which('Xorg', path=f'/usr/lib/xorg:/usr/libexec:{os.environ["PATH"]}')
WIDTH, HEIGHT = 1024, 768  # the dummy driver's
CONFIG = '''
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Module"
  Disable "glx"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
Section "InputDevice"
  Identifier "touchscreen"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "touchscreen"
EndSection
'''
# From xf86-input-inputtest-protocol.h and XI2.h.
VERSION, SYNC, TOUCH = 0, 1, 6
BEGIN, UPDATE, END = 18, 19, 20
AXIS_LENGTH = 0x10000


class TouchDesktop(Desktop):
    def __init__(self):
        super().__init__(f'{WIDTH}x{HEIGHT}')
        self._device = socket.socket(socket.AF_UNIX)
        self._device.settimeout(PATIENCE)
        self._device.connect(str(self.folder / 'touch'))
        self._send(VERSION, struct.pack('HH', 1, 1))
        self._device.recv(12, socket.MSG_WAITALL)

    def close(self):
        super().close()
        self._device.close()

    def _screen_command(self, size):
        config = self.folder / 'xorg.conf'
        config.write_text(CONFIG.format(socket=self.folder / 'touch'))
        return (XORG, '-config', config, '-configdir', self.folder, '-novtswitch', '-sharevts',
                '-logfile', self.folder / 'xorg.log')

    def _send(self, kind, body=b''):
        self._device.sendall(struct.pack('II', 8 + len(body), kind) + body)

    def touch(self, phase, finger, x, y):
        """Returns once the server has passed the event on."""
        axes = [x * AXIS_LENGTH / WIDTH, y * AXIS_LENGTH / HEIGHT] + [0] * 126
        self._send(TOUCH, struct.pack('III8s128d', finger, phase, 0, b'\x03', *axes))
        self._send(SYNC)
        self._device.recv(8, socket.MSG_WAITALL)


class Finger:
    """Goes to widgets, given as to App.click(), or to points of the top window."""

    def __init__(self, app, number=1):
        self._app = app
        self._number = number
        self._point = None

    def tap(self, place=None, **fields):
        self._point = self._locate(place, fields)
        self._app.desktop.touch(BEGIN, self._number, *self._point)
        self.lift()

    def press(self, place=None, **fields):
        self._point = self._locate(place, fields)
        self._send(BEGIN)

    def slide_to(self, place=None, **fields):
        x, y = self._locate(place, fields)
        self.slide(x - self._point[0], y - self._point[1])

    def slide(self, right, down, steps=4):
        for _ in range(steps):
            self._point = self._point[0] + right / steps, self._point[1] + down / steps
            self._send(UPDATE)

    def lift(self):
        if self._point:
            self._send(END)
        self._point = None

    def _send(self, phase):
        self._app.desktop.touch(phase, self._number, *self._point)
        self._app.process.ask('frame')

    def _locate(self, place, fields):
        if isinstance(place, tuple):
            surface, (x, y) = self._app.windows()[-1], place
        else:
            widget = self._app.reach(place, **fields)
            surface, (x, y) = widget.surface, widget.centre
        lines = self._app.desktop.run('xdotool', 'getwindowgeometry', '--shell', surface.xid)
        geometry = dict(line.split('=') for line in lines.split())
        return x + int(geometry['X']), y + int(geometry['Y'])
