"""The program under test as a process: its environment, its probe, its log and its end."""
import json
import os
import re
import shlex
import signal
import socket
import subprocess
import tempfile

from .desktop import BUILD, TETHERED, stop
from .waiting import PATIENCE

PROBE = BUILD / 'tests/window/libprobe.so'
COMPLAINT = re.compile(r'^.*(?:(?:Damier|Gtk|Adwaita|GLib[\w-]*|Pango)-WARNING|-CRITICAL'
                       r'|runtime error:|ERROR: (?!Leak)\w+Sanitizer).*$', re.MULTILINE)
# GTK's own faults, and remarks on the test machine.
HARMLESS = re.compile(r'Broken accounting of active state|\(slider\) reported min|'
                      r'Locale not supported|Screen coordinates not supported')


class Ended(AssertionError):
    pass


class Process:
    def __init__(self, command, env):
        preload = f'{PROBE} {env.pop("LD_PRELOAD", "")}'
        ours, theirs = socket.socketpair()
        sanitizer = f'{env.get("ASAN_OPTIONS", "")}:verify_asan_link_order=0'
        self._log = tempfile.TemporaryFile('a+', errors='replace')
        with theirs:
            self.popen = subprocess.Popen(
                [*TETHERED, *shlex.split(os.environ.get('DAMIER_WRAPPER', '')), 'env',
                 f'LD_PRELOAD={preload}', f'PROBE_FD={theirs.fileno()}', *map(str, command)],
                env={**env, 'ASAN_OPTIONS': sanitizer}, cwd=env['HOME'], process_group=0,
                stdin=subprocess.DEVNULL, stdout=self._log, stderr=self._log,
                pass_fds=[theirs.fileno()])
        with ours:
            ours.settimeout(PATIENCE)
            self._probe = ours.makefile('rwb', buffering=1 << 16)

    @property
    def running(self):
        return self.popen.poll() is None

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def ask(self, request):
        return json.loads(self.ask_text(request))

    def ask_text(self, request):
        try:
            self._probe.write(request.encode() + b'\n')
            self._probe.flush()
            answer = self._probe.readline()
        except ConnectionError:
            answer = b''
        if not answer:
            raise Ended(f'the program ended with {self.popen.wait(PATIENCE)}:\n{self.log()}')
        return answer.decode(errors='replace')

    def wait_for_exit(self):
        if status := self.popen.wait(PATIENCE):
            raise Ended(f'the program ended with {status}:\n{self.log()}')

    def kill(self):
        stop(self.popen, signal.SIGKILL)

    def check(self):
        """Fails if it crashed, or logged a warning."""
        complaints = [line for line in COMPLAINT.findall(self.log()) if not HARMLESS.search(line)]
        if complaints or self.popen.poll() not in (None, 0, -signal.SIGKILL):
            raise AssertionError(f'the program complained or crashed:\n{self.log()}')
