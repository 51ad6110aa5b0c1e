"""A private X screen and session bus, and the home folders of the people who use them."""
import json
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get('DAMIER_BUILD', ROOT / 'build')).resolve()
APP_ID = re.search(r"^app_id = '(.*)'", (ROOT / 'meson.build').read_text(), re.MULTILINE)[1]

INHERITED = ('PATH', 'LD_LIBRARY_PATH', 'XDG_DATA_DIRS', 'FONTCONFIG_FILE',
             'ASAN_OPTIONS', 'LSAN_OPTIONS', 'UBSAN_OPTIONS')
FIXED = {
    'ADW_DISABLE_PORTAL': '1',
    'GDK_BACKEND': 'x11',
    'GTK_PRINT_BACKENDS': 'file',
    'GDK_DEBUG': 'gl-disable',
    'GDK_DISABLE': 'gl,vulkan',
    'GIO_MODULE_DIR': str(BUILD / 'tests/no-gio-modules'),  # as in tests/meson.build
    'GIO_USE_VFS': 'local',
    'GIO_USE_VOLUME_MONITOR': 'unix',
    'GSETTINGS_BACKEND': 'keyfile',
    'GSK_RENDERER': 'cairo',
    'GTK_MEDIA': 'none',
    'G_DEBUG': 'fatal-criticals',
    'G_SLICE': 'always-malloc',
    'LANG': 'C.UTF-8',
}
# Undoes G_SLICE above. What is freed is then soon used again, as on a person's machine.
USUAL_ALLOCATOR = {'G_SLICE': ''}
# Runs a command that ends with the test, even one that is killed.
TETHERED = ('setpriv', '--pdeathsig', 'TERM')


def read_gtk_version():
    """That of the build, as (4, 8)."""
    needs = json.loads((BUILD / 'meson-info/intro-dependencies.json').read_text())
    version = next(each['version'] for each in needs if each['name'] == 'gtk4')
    return tuple(map(int, version.split('.')[:2]))


def stop(process, how=signal.SIGTERM):
    """Ends a process that leads its own group, and whatever it started."""
    if process.poll() is None:
        os.killpg(process.pid, how)
    process.wait()


class Desktop:
    """Use it in a `with` block, or call close()."""

    def __init__(self, size='1920x1200'):
        self._folder = tempfile.TemporaryDirectory(prefix='damier-', ignore_cleanup_errors=True)
        self._servers = []
        self.folder = Path(self._folder.name)
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.env.update(FIXED, HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder),
                        DBUS_SYSTEM_BUS_ADDRESS=f'unix:path={self.folder}/no-system-bus')
        self.env['DISPLAY'] = ':' + self._serve(*self._screen_command(size), '-displayfd', '1',
                                                '-noreset', '-nolisten', 'tcp', '-dpi', '96')
        self.env['DBUS_SESSION_BUS_ADDRESS'] = self._serve(
            'dbus-daemon', '--session', '--print-address', f'--address=unix:dir={self.folder}')

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for server in reversed(self._servers):
            stop(server)
            server.stdout.close()
        self._folder.cleanup()

    def _screen_command(self, size):
        return 'Xvfb', '-screen', '0', f'{size}x24'

    def _serve(self, *command):
        server = subprocess.Popen([*TETHERED, *command], env=self.env, stdout=subprocess.PIPE,
                                  text=True, stderr=subprocess.DEVNULL, process_group=0)
        self._servers.append(server)
        address = server.stdout.readline().strip()
        if not address:
            raise RuntimeError(f'{command[0]} did not start')
        return address

    def new_home(self):
        return Path(tempfile.mkdtemp(prefix='home-', dir=self.folder))

    def run(self, *command, check=True, **env):
        return subprocess.run([str(word) for word in command], env={**self.env, **env},
                              check=check, stdout=subprocess.PIPE, text=True).stdout
