"""What scripts rely on in `damier-cli`: all but its engine and its tables."""
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import BUILD, ROOT, main

DATA = ROOT / 'tests/pdn/data'
SUMMARY = '1\tstandard\t14\tblack\tB:W15,23,25,26,28,29,30,31:B1,2,3,4,5,8,11,12\n'


def cli(*words, language='en', **options):
    options = {'stdout': subprocess.PIPE, 'cwd': DATA, **options}
    done = subprocess.run([BUILD / 'src/cli/damier-cli', *words], stderr=subprocess.PIPE,
                          env={'LANGUAGE': language, 'G_DEBUG': 'fatal-criticals',
                               'DAMIER_TABLE_PIECES': '3'},
                          encoding='utf-8', errors='replace', **options)
    return done.returncode, done.stdout, done.stderr


class Rules(unittest.TestCase):
    def test_moves_gives_each_with_the_position_after(self):
        for variant, fen, lines in [
                ('standard', 'B:W14,22:B10', ['10x17x26\tW:W:B26']),
                ('standard', 'W:W:B26', []),
                ('stack-em', 'W:W18:B15(b)', ['18x11\tB:W11(b):B15']),
                ('coast-to-coast', 'B:Wb1,a2,b2,c1,a3,c3:BKh1',
                 ['h1-g1\tW:Wb1,c1,a2,b2,a3,c3:BKg1', 'h1-g2\tW:Wb1,c1,a2,b2,a3,c3:BKg2',
                  'h1-h2\tW:Wb1,c1,a2,b2,a3,c3:BKh2'])]:
            status, out, err = cli('moves', '--variant', variant, '--fen', fen)
            self.assertEqual((status, sorted(out.splitlines()), err), (0, lines, ''))

    def test_perft_counts_from_the_start_by_default(self):
        self.assertEqual(cli('perft', '0'), (0, '1\n', ''))
        self.assertEqual(cli('perft', '7'), (0, '179740\n', ''))
        self.assertEqual(cli('perft', '--fen=B:W32:BK15', '1'), (0, '4\n', ''))

    def test_a_bad_position_is_faulty_input(self):
        self.assertEqual(cli('moves', '--fen', 'B:W33:B1'),
                         (1, '', 'damier-cli: Square 33 is not on the board\n'))


class Calls(unittest.TestCase):
    def test_a_wrong_call_exits_2_and_says_why(self):
        for words, cause in [((), 'perft DEPTH'), (('play',), '“play”'), (('perft',), 'DEPTH'),
                             (('perft', 'x'), 'from 0 to 64'), (('perft', '-1'), '-1'),
                             (('moves', 'x'), '“x”'), (('moves', '--fen'), '--fen'),
                             (('moves', '--variant', 'chess'), 'stack-em'), (('check',), 'FILE'),
                             (('review',), 'FILE'), (('review', 'a', 'b'), '“b”'),
                             (('convert', 'a', 'b'), '“b”'), (('check', '--fast', 'a'), '--fast')]:
            status, out, err = cli(*words)
            self.assertEqual((status, out), (2, ''), words)
            self.assertIn(cause, err)

    def test_help_names_every_command(self):
        status, out, _ = cli('--help')
        self.assertEqual((status, [line.split()[1] for line in out.splitlines()[::2]]),
                         (0, ['moves', 'perft', 'check', 'convert', 'think', 'solve', 'tables',
                              'review', 'opening']))

    def test_output_that_is_lost_is_a_failure(self):
        with open('/dev/full', 'w') as full:
            status, _, err = cli('convert', 'typed/clean.pdn', stdout=full)
        self.assertEqual(status, 1)
        self.assertIn('No space left', err)


class Files(unittest.TestCase):
    def test_check_numbers_games_within_each_file(self):
        self.assertEqual(cli('check', 'typed/clean.pdn', 'typed/utf-16.pdn'), (0, SUMMARY * 2, ''))

    def test_check_names_each_game(self):
        lines = cli('check', 'format-1.pdn')[1].splitlines()
        self.assertEqual([line.rsplit('\t', 1)[0] for line in lines],
                         ['1\tstandard\t3\tblack', '2\tcoast-to-coast\t1\tdraw',
                          '3\tstack-em\t1\t*'])

    def test_opening_gives_the_ballot_and_the_name(self):
        games = '11-15 22-17 8-11 23-19 4-8 * 11-16 * [GameType "20"] 32-28 *'
        self.assertEqual(cli('opening', '-', input=games),
                         (0, '1\t116\tOld Fourteenth\n2\t-\tBristol\n3\t-\t-\n', ''))

    def test_a_faulty_game_keeps_its_line(self):
        status, out, err = cli('check', 'faulty/jump-not-taken.pdn')
        self.assertEqual((status, [line[:12] for line in out.splitlines()]),
                         (1, ['1\tstandard\t2', '2\tstandard\t2']))
        self.assertEqual(err, 'faulty/jump-not-taken.pdn:2:19: game 1: 8-11 is not a legal move. '
                              'You must jump: the man on 15 can take 18.\n')

    def test_lines_are_counted_whatever_ends_them(self):
        self.assertRegex(cli('check', '-', input='11-15\r\n\r\r\n22-18\n8-11\r')[2], '^-:5:1: ')

    def test_another_kind_has_no_line(self):
        status, out, err = cli('check', '-', input='[GameType "40"] 32-28 * [FEN "B:W18:B1"] *')
        self.assertEqual((status, out), (1, '2\tstandard\t0\t*\tB:W18:B1\n'))
        self.assertRegex(err, '^-:1:1: game 1: .*Frisian draughts')

    def test_a_notice_is_no_failure(self):
        status, out, err = cli('check', '-', input='[FEN "W:W1:B9"] *')
        self.assertEqual((status, out), (0, '1\tstandard\t0\t*\tW:WK1:B9\n'))
        self.assertIn('read as a king', err)

    def test_an_unreadable_file_does_not_stop_the_others(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, 'empty').touch()
            Path(folder, 'picture').write_bytes(b'\x89PNG\r\n\x1a\n\0\0\0\r')
            with open(Path(folder, 'huge'), 'w') as huge:
                huge.truncate(256 * 2 ** 20 + 1)
            for name, cause in [('missing', 'No such file'), ('.', 'directory'),
                                ('empty', 'no game'), ('picture', 'not a plain text'),
                                ('huge', '256 MB')]:
                status, out, err = cli('check', name, DATA / 'typed/clean.pdn', cwd=folder)
                self.assertEqual((status, out), (1, SUMMARY))
                self.assertTrue(err.startswith(f'{name}: ') and cause in err, err)

    def test_any_file_name_will_do(self):
        with tempfile.TemporaryDirectory() as folder:
            for name in ['-été %s.pdn', 'file:a.pdn', 'caf\udce9.pdn']:
                Path(folder, name).write_bytes((DATA / 'typed/clean.pdn').read_bytes())
                self.assertEqual(cli('check', '--', name, cwd=folder), (0, SUMMARY, ''))

    def test_convert_of_its_own_output_changes_nothing(self):
        for path in sorted(DATA.glob('**/*.pdn')):
            _, once, _ = cli('convert', path)
            if once:
                self.assertEqual(cli('convert', '-', input=once), (0, once, ''), path)
                self.assertEqual(cli('check', '-', input=once)[1], cli('check', path)[1], path)

    def test_french_changes_the_cause_alone(self):
        for command in ('check', 'convert'):
            status, out, err = cli(command, 'faulty/jump-not-taken.pdn', language='fr')
            self.assertEqual((status, out), cli(command, 'faulty/jump-not-taken.pdn')[:2])
            self.assertRegex(err, r'^faulty/jump-not-taken\.pdn:2:19: game 1: .*pion')


class Review(unittest.TestCase):
    # Too many pieces for the endgame tables, which would take seconds to make.
    # A king is given, as the loss of a man lies on the border between a mistake and a blunder.
    GIFT = '[FEN "B:W22,26,28,29,30,31,32:B1,2,3,4,5,12,K14"] 1. 14-18 22x15 *\n'

    def test_a_line_per_marked_move(self):
        status, out, err = cli('review', '-', input='1. 11-15 *\n' + self.GIFT)
        self.assertEqual((status, err), (0, ''))
        self.assertRegex(out, r'^2\t1\t14-18\tblunder\t(?!14-18)\d+-\d+\tfree-piece\t'
                              r'This lets White take a piece on 18 for nothing\.\n$')

    def test_the_sentence_is_english_and_the_fault_is_not(self):
        text = self.GIFT + '1. 11-19 *\n' + self.GIFT
        status, out, err = cli('review', '-', input=text, language='fr')
        self.assertEqual((status, out), cli('review', '-', input=text)[:2])
        self.assertEqual((status, [line[0] for line in out.splitlines()]), (1, ['1', '3']))
        self.assertRegex(err, r'^-:2:4: game 2: .*coup permis')

    def test_an_old_review_in_the_file_is_not_repeated(self):
        old = '{[%review 1 900]} 1. 11-15 {[%review 1 100 blunder 22-18 better 9-13]} *'
        self.assertEqual(cli('review', '-', input=old), (0, '', ''))

    def test_a_missing_file_is_faulty_input(self):
        status, out, err = cli('review', 'missing')
        self.assertEqual((status, out), (1, ''))
        self.assertIn('No such file', err)


if __name__ == '__main__':
    main()
