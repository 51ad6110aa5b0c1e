#!/usr/bin/python3
"""Installs Damier from a copy of the sources, deletes the copy, and uses what was installed.

The .deb is installed on the system only in CI, as root; elsewhere it is built and inspected."""
import functools
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'window'))
from driver import APP_ID, ROOT, WindowTest, main  # noqa: E402

FILES = ['bin/damier', 'bin/damier-cli', f'share/applications/{APP_ID}.desktop',
         f'share/glib-2.0/schemas/{APP_ID}.gschema.xml',
         f'share/icons/hicolor/scalable/apps/{APP_ID}.svg',
         f'share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg',
         'share/locale/fr/LC_MESSAGES/damier.mo', 'share/man/man1/damier.1',
         'share/man/man1/damier-cli.1', f'share/metainfo/{APP_ID}.metainfo.xml',
         f'share/mime/packages/{APP_ID}.xml']


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, f'{command} failed:\n{done.stdout}\n{done.stderr}'
    return done.stdout


def new_folder():
    folder = tempfile.mkdtemp(prefix='damier-install-')
    unittest.addModuleCleanup(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def copy_sources():
    def leave_out(folder, names):
        return [name for name in names
                if Path(folder) == ROOT and name.startswith(('build', '.'))]
    return shutil.copytree(ROOT, new_folder() / 'damier', ignore=leave_out)


class InstalledCopy:
    """What any copy under `prefix` must do."""

    def setUp(self):
        super().setUp()
        self.app.program = self.prefix / 'bin/damier'

    def play_and_come_back(self, language, black_man, empty):
        app = self.start(self.write('game.pdn', '1. 9-13 24-20 *'), language=language)
        app.type('11-15\n')
        app.wait(f'15, {black_man}')
        app.key('ctrl+z')
        app.wait(f'15, {empty}')
        app.relaunch()
        app.wait(f'13, {black_man}')
        app.click(f'11, {black_man}')
        app.click(f'15, {empty}')
        app.wait(f'15, {black_man}')
        app.activate("win.learn('standard')")
        app.wait(type='DamierLearnPage')
        app.activate("win.start-lesson('standard-steps')")
        app.wait(app.tr('One step at a time'), role='heading')
        app.activate("win.show-place('puzzles')")
        app.wait(type='DamierPuzzlesPage')
        app.quit()

    def test_it_plays_in_english(self):
        self.play_and_come_back('en', 'black man', 'empty')

    def test_it_plays_in_french(self):
        self.play_and_come_back('fr', 'pion noir', 'vide')

    def test_the_command_line_works(self):
        cli = self.prefix / 'bin/damier-cli'
        self.assertEqual(run(cli, 'perft', '6'), '36768\n')
        self.assertRegex(self.desktop.run(cli, 'solve', '--fen', 'B:W18:B14', HOME=self.app.home),
                         r'^win\s1$')

    def test_pdn_files_are_known_to_the_desktop(self):
        answer = self.desktop.run('gio', 'info', '-a', 'standard::content-type',
                                  self.write('game.pdn', '[Event "Club"]\n1. 11-15 *'),
                                  XDG_DATA_DIRS=f'{self.prefix}/share:/usr/share')
        self.assertIn('application/x-draughts-pdn', answer)


class ByMeson(InstalledCopy, WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.prefix, source = new_folder(), copy_sources()
        run('meson', 'setup', source / 'build', source, f'--prefix={cls.prefix}', '-Dtests=false',
            '-Ddebug=false')
        run('meson', 'install', '-C', source / 'build')
        shutil.rmtree(source)

    def test_every_file_is_installed(self):
        self.assertEqual([name for name in FILES if not (self.prefix / name).is_file()], [])


@functools.cache
def build_deb():
    source = copy_sources()
    deb = shutil.move(run(source / 'packaging/build-deb').strip(), new_folder())
    shutil.rmtree(source)
    return deb


class Deb(unittest.TestCase):
    def test_it_holds_every_file_and_nothing_else(self):
        lines = run('dpkg-deb', '--contents', build_deb()).splitlines()
        self.assertCountEqual([line.partition(' ./usr/')[2].removesuffix('.gz')
                               for line in lines if not line.endswith('/')], FILES)

    def test_it_depends_on_its_libraries(self):
        self.assertIn('libadwaita-1-0', run('dpkg-deb', '--field', build_deb(), 'Depends'))


@unittest.skipUnless(os.environ.get('CI') and os.geteuid() == 0, 'it would change the system')
class ByDeb(InstalledCopy, WindowTest):
    prefix = Path('/usr')

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.addClassCleanup(run, 'dpkg', '--purge', 'damier')
        run('dpkg', '--install', build_deb())


if __name__ == '__main__':
    main()
