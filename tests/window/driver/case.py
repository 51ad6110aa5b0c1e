"""The base class of window tests, and a runner that reports in TAP."""
import contextlib
import re
import sys
import unittest
from pathlib import Path

from .app import App
from .desktop import BUILD, Desktop


class WindowTest(unittest.TestCase):
    """Each test has `self.app` with an empty home folder, and fails if it crashes or warns."""

    desktop_type = Desktop

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.desktop_type()
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        self.app = App(self.desktop)
        self.addCleanup(self._end)

    def start(self, *arguments, **options):
        return self.app.start(*arguments, **options)

    def write(self, name, text):
        """Makes a file in the home folder, and returns its path."""
        path = self.app.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding='utf-8')
        return path

    def describe_failure(self):
        """What was on screen, and where its picture is."""
        picture = BUILD / 'meson-logs' / f'{self.id().removeprefix("__main__.")}.png'
        with contextlib.suppress(Exception):
            outline = '\n'.join([self.app.outline(), *self._name_logged_widgets()])
            self.app.screenshot(picture)
            return f'{outline}\n{picture}\n{self.app.process.log()}'
        return ''

    def _name_logged_widgets(self):
        """GTK's warnings give only a type and an address."""
        for address in set(re.findall(r' (0x[0-9a-f]+)', self.app.process.log())):
            if widget := self.app.find(address=address):
                path = [*reversed(widget.ancestors()), widget]
                yield f'{address} is {" > ".join(each.id or each.type for each in path)}'

    def _end(self):
        if self.app.process:
            self.app.release()
            self.app.kill()


class TapResult(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self._faults, self._skip = [], ''

    def stopTest(self, test):
        name = test.id().removeprefix('__main__.').replace('.test_', '/').replace('_', '-')
        script = Path(sys.argv[0]).resolve()
        area = f'{script.parent.name}/{script.stem.removeprefix("test_")}'
        verdict = 'not ok' if self._faults else 'ok'
        print(f'{verdict} {self.testsRun} /{area}/{name}{self._skip}', flush=True)
        if self._faults:
            print(name, *self._faults, sep='\n', file=sys.stderr)
        super().stopTest(test)

    def addError(self, test, err):
        super().addError(test, err)
        if not isinstance(test, unittest.TestCase):
            print(f'not ok - {test}', flush=True)
            print(self.errors[-1][1], file=sys.stderr)
        else:
            self._faults += [self.errors[-1][1], getattr(test, 'describe_failure', str)()]

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err:
            self._faults.append(str(subtest))
            self.addError(test, err)

    def addSkip(self, test, reason):
        self._skip = f' # SKIP {reason}'


def main():
    """Runs the tests of the main module whose names contain one of the arguments, or all."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f'*{word}*' for word in sys.argv[1:]] or None
    suite = loader.loadTestsFromModule(sys.modules['__main__'])
    result = TapResult()
    print(f'1..{suite.countTestCases()}', flush=True)
    suite.run(result)
    sys.exit(not result.wasSuccessful())
