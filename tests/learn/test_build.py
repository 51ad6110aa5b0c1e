"""A lesson file with a mistake fails the build of what ./run starts."""
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ['DAMIER_BUILD'])
LESSONS = Path(__file__).resolve().parents[2] / 'resources' / 'lessons'


def find_check():
    """The step that checks the lessons, among those that the programs wait for."""
    commands = subprocess.check_output(['ninja', '-t', 'commands', 'programs'], cwd=BUILD,
                                       text=True)
    (command,) = [line for line in commands.splitlines()
                  if '--capture src/learn/lessons-checked.h' in line]
    words = shlex.split(command)
    return words[words.index('--') + 1:]


class Build(unittest.TestCase):
    def test_every_lesson_file_is_checked(self):
        checked = {(BUILD / path).resolve() for path in find_check()[1:]}
        self.assertEqual(checked, set(LESSONS.glob('*.xml')))

    def test_a_mistake_stops_it_at_its_file_and_line(self):
        lines = (LESSONS / 'standard-0-start.xml').read_text(encoding='utf-8').split('\n')
        index = next(i for i, line in enumerate(lines) if 'par="6"' in line)
        lines[index] = lines[index].replace('par="6"', 'par="7"')
        with tempfile.TemporaryDirectory() as folder:
            wrong = Path(folder) / 'wrong.xml'
            wrong.write_text('\n'.join(lines), encoding='utf-8')
            done = subprocess.run([find_check()[0], wrong], cwd=BUILD, capture_output=True,
                                  encoding='utf-8', check=False)
        self.assertEqual(done.returncode, 1)
        self.assertEqual(done.stderr, f'{wrong}:{index + 1}: par is 6, not 7\n')


if __name__ == '__main__':
    unittest.main()
