"""The files that describe Damier to a desktop are valid, and agree with each other."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from driver import APP_ID, BUILD, ROOT, main

FOLDER = BUILD / 'resources/desktop'
METAINFO = FOLDER / f'{APP_ID}.metainfo.xml'


class DesktopFiles(unittest.TestCase):
    def run_quietly(self, *command):
        done = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ''), done.stdout)
        return done.stdout

    def test_the_desktop_file_is_valid(self):
        remarks = self.run_quietly('desktop-file-validate', FOLDER / f'{APP_ID}.desktop')
        self.assertEqual(remarks, '')

    def test_the_appstream_data_is_valid(self):
        self.run_quietly('appstreamcli', 'validate', '--no-net', METAINFO)

    def test_every_screenshot_is_in_the_repository(self):
        images = [image.text.partition('/raw/main/')[2]
                  for image in ElementTree.parse(METAINFO).iter('image')]
        self.assertTrue(images)
        self.assertEqual([image for image in images if not (ROOT / image).is_file()], [])

    def test_they_speak_french(self):
        self.assertIn('Comment[fr]=', (FOLDER / f'{APP_ID}.desktop').read_text())
        self.assertIn('<summary xml:lang="fr">', METAINFO.read_text())
        self.assertIn('<comment xml:lang="fr">', (FOLDER / f'{APP_ID}.xml').read_text())

    def test_a_picture_with_our_suffix_is_not_ours(self):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (data / 'mime/packages').mkdir(parents=True)
        shutil.copy(FOLDER / f'{APP_ID}.xml', data / 'mime/packages')
        env = {**os.environ, 'XDG_DATA_HOME': str(data), 'GIO_USE_VFS': 'local'}
        subprocess.run(['update-mime-database', data / 'mime'], env=env, check=True)
        for contents, kind in [(b'[Event "Club"]\n1. 11-15 *\n', 'application/x-draughts-pdn'),
                               (b'11-15 23-19\n', 'application/x-draughts-pdn'),
                               (b'PDN3\x10\0\0<pdnImage width="8"', 'image/x-paintnet')]:
            (data / 'a.pdn').write_bytes(contents)
            command = ['gio', 'info', '-a', 'standard::content-type', data / 'a.pdn']
            self.assertIn(kind, subprocess.check_output(command, env=env, text=True))

    def test_the_manuals_format_with_no_warning(self):
        for program in ('damier', 'damier-cli'):
            self.assertIn(program, self.run_quietly('man', '--warnings', FOLDER / f'{program}.1'))

    def test_the_manual_has_every_command(self):
        usage = self.run_quietly(BUILD / 'src/cli/damier-cli', '--help')
        listed = re.findall(r'^\.TP\n\.BR "?(\w+)', (FOLDER / 'damier-cli.1').read_text(), re.M)
        self.assertCountEqual(listed, re.findall(r'^damier-cli (\w+)', usage, re.MULTILINE))

    def test_the_flatpak_manifest_is_damiers_and_has_no_network(self):
        manifest = json.loads((ROOT / f'packaging/{APP_ID}.json').read_text())
        self.assertEqual((manifest['id'], manifest['command']), (APP_ID, 'damier'))
        self.assertNotIn('--share=network', manifest['finish-args'])


if __name__ == '__main__':
    main()
