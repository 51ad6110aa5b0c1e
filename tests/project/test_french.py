"""The French catalogue is complete and well written, and the check sees when it is not."""
import unittest

import translations
from driver import main

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


class Catalogue(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.faults = translations.find_faults(translations.extract(), translations.read_french())

    def test_nothing_is_missing(self):
        self.assertEqual(self.faults['missing'], [])

    def test_nothing_is_fuzzy(self):
        self.assertEqual(self.faults['fuzzy'], [])

    def test_nothing_is_obsolete(self):
        self.assertEqual(self.faults['obsolete'], [])

    def test_formats_match(self):
        self.assertEqual(self.faults['format'], [])

    def test_potfiles_lists_every_source(self):
        self.assertEqual((translations.ROOT / 'po/POTFILES').read_text().split(),
                         translations.list_files(translations.extract()))

    def test_typography_is_french(self):
        self.assertEqual(self.faults['typography'], [])


class Checking(unittest.TestCase):
    def test_each_fault_is_seen(self):
        template = HEADER + '#, c-format\nmsgid "Take %d?"\nmsgstr ""\n'
        good = 'msgid "Take %d?"\nmsgstr "En prendre %d\u00a0?"\n'
        for kinds, french in [
            ([], good),
            (['missing'], ''),
            (['missing'], 'msgid "Take %d?"\nmsgstr ""\n'),
            (['fuzzy'], '#, fuzzy\n' + good),
            (['obsolete'], good + '\nmsgid "Gone"\nmsgstr "Parti"\n'),
            (['obsolete'], good + '\n#~ msgid "Gone"\n#~ msgstr "Parti"\n'),
            (['format'], good.replace('prendre %d', 'prendre %s')),
            (['typography'], good.replace('\u00a0', ' ')),
            (['typography'], good.replace('En', "L'on")),
            (['typography'], good.replace('En', '«En»')),
        ]:
            faults = translations.find_faults(template, HEADER + french)
            self.assertEqual([kind for kind in faults if faults[kind]], kinds, french)


if __name__ == '__main__':
    main()
