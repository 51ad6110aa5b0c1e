"""The language follows the system, whether or not its locale is installed."""
import subprocess
import unittest

from driver import BUILD, main


def complain(**env):
    return subprocess.run([BUILD / 'src/cli/damier-cli', 'moves', '--fen', 'B:W1:B1'], env=env,
                          capture_output=True, encoding='utf-8').stderr


class Language(unittest.TestCase):
    def test_french_is_chosen_by_any_variable(self):
        french = complain(LANG='C.UTF-8', LANGUAGE='fr')
        self.assertIn('case', french)
        for env in [{'LANG': 'fr_FR.UTF-8'}, {'LANG': 'fr_CA.UTF-8', 'LANGUAGE': ''},
                    {'LANGUAGE': 'fr'}, {'LC_ALL': 'C', 'LANGUAGE': 'de:fr'},
                    {'LC_MESSAGES': 'fr_BE.UTF-8', 'LANG': 'en_GB.UTF-8'}]:
            self.assertEqual(complain(**env), french, env)

    def test_anything_else_is_english(self):
        for env in [{}, {'LANG': 'de_DE.UTF-8'}, {'LANG': 'fr_FR.UTF-8', 'LC_ALL': 'C'},
                    {'LANG': 'fr_FR.UTF-8', 'LANGUAGE': 'en'}]:
            self.assertIn('square', complain(**env).lower(), env)


if __name__ == '__main__':
    main()
