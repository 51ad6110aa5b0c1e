"""The real screen reader, with no voice: what it would say is read from its debug log."""
import re
import signal
import subprocess
import unittest

from .desktop import TETHERED, stop
from .waiting import until

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None)", re.DOTALL)
# Orca loads this from its settings folder. Its log would otherwise come a block at a time.
CUSTOMIZATIONS = 'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n'


class Orca:
    def __init__(self, desktop):
        home = desktop.new_home()
        settings = home / '.local/share/orca'
        settings.mkdir(parents=True)
        (settings / 'orca-customizations.py').write_text(CUSTOMIZATIONS)
        self._log = home / 'orca.log'
        self._log.touch()
        self._n_heard = 0
        self._process = subprocess.Popen(
            [*TETHERED, 'orca', '--disable', 'braille', '--debug-file', self._log],
            env={**desktop.env, 'HOME': str(home), 'SPEECHD_CMD': 'false'},
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, process_group=0)
        until(lambda: self._process.poll() is not None or self._list_unheard(), 'Orca start')
        if self._process.returncode is not None:
            reason = self._process.communicate()[0].decode()
            if 'already running' in reason:
                raise unittest.SkipTest('Orca runs only once for a user, and is running')
            raise RuntimeError(f'Orca did not start: {reason}')

    def close(self):
        stop(self._process, signal.SIGKILL)
        self._process.stdout.close()

    def _list_unheard(self):
        return SPEECH.findall(self._log.read_text(errors='replace'))[self._n_heard:]

    def hear(self, words):
        """Waits until it says `words`, and returns all that it said since the last call."""
        def listen():
            said = self._list_unheard()
            ends = [i + 1 for i, text in enumerate(said) if words in text]
            return ends and said[:ends[0]]
        said = until(listen, f'Orca say {words!r}')
        self._n_heard += len(said)
        return said
