"""`damier-cli think`, `solve` and `tables`, the match tool and the trainer, as users run them."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import BUILD, ROOT, main

TOOLS = ROOT / 'tools/engine'
CLI = str(BUILD / 'src/cli/damier-cli')
MATCH = str(BUILD / 'tools/engine/damier-match')
START = 'B:W21-32:B1-12'
ANSWER = re.compile(r'(\S+) depth (\d+) nodes (\d+) score (-?\d+) ms (\d+)')

folder = tempfile.TemporaryDirectory()
WORK = Path(folder.name)


def run(*command, text='', cache=WORK / 'cache'):
    env = {**os.environ, 'XDG_CACHE_HOME': str(cache), 'LANGUAGE': 'en'}
    return subprocess.run(command, input=text, env=env, capture_output=True, encoding='utf-8',
                          errors='surrogateescape', check=False)


def think(text, *options):
    return run(CLI, 'think', *options, text=text)


def player(*options):
    return shlex.join([CLI, 'think', *options])


def positions_after(fen, variant='standard'):
    lines = run(CLI, 'moves', '--variant', variant, '--fen', fen).stdout.splitlines()
    return [line.split('\t')[1] for line in lines]


class Think(unittest.TestCase):
    def test_answers_with_a_legal_move(self):
        for variant, fen in [('standard', START), ('stack-em', 'W:WK18(wbb),22:B9(w),5'),
                             ('coast-to-coast', 'B:WKc4,g8:Bb1,g7')]:
            for options in [(), ('--level', '1'), ('--level', '8'), ('--plain',),
                            ('--threads', '3')]:
                done = think(f'{fen} 10\n', '--variant', variant, *options)
                self.assertEqual((done.returncode, done.stderr), (0, ''))
                answer = ANSWER.fullmatch(done.stdout.rstrip('\n'))
                self.assertIn(answer[1], positions_after(fen, variant))

    def test_answers_each_line_before_the_next(self):
        with subprocess.Popen([CLI, 'think'], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as program:
            fen = START
            for _ in range(4):
                print(fen, 1, file=program.stdin, flush=True)
                before, fen = fen, program.stdout.readline().split()[0]
                self.assertIn(fen, positions_after(before))

    def test_says_none_with_no_move(self):
        done = think('B:W32:B28 10\nW:W:B1 10\n')
        self.assertEqual((done.returncode, done.stdout), (0, 'none\nnone\n'))

    def test_reads_lines_as_people_type_them(self):
        done = think(f'\n  {START}.\t0 \r\n\r\n{START}   1')
        self.assertEqual((done.returncode, len(ANSWER.findall(done.stdout))), (0, 2))

    def test_stays_in_step_after_a_faulty_line(self):
        faulty = [START, f'{START} -5', f'{START} soon', f'{START} {10**30}', 'B:W33:B1 5',
                  '\udcff 5', 'x' * 100000 + ' 5']
        done = think('\n'.join([*faulty, f'{START} 1']))
        *refusals, answer = done.stdout.splitlines()
        self.assertEqual((done.returncode, refusals), (1, ['none'] * len(faulty)))
        self.assertRegex(answer, ANSWER)
        self.assertEqual(re.findall(r'Line (\d):', done.stderr), list('1234567'))

    def test_refuses_a_wrong_call(self):
        for options in [('--level', '0'), ('--level', '9'), ('--level', 'x'), ('--nodes', '-1'),
                        ('--variant', 'chess'), ('extra',), ('--threads', '0'),
                        ('--threads', '257'), ('--threads', '2', '--level', '8')]:
            done = think('', *options)
            self.assertEqual((done.returncode, done.stdout), (2, ''), options)
            self.assertNotEqual(done.stderr, '')

    def test_refuses_a_file_that_is_not_weights(self):
        done = think('', '--network', __file__)
        self.assertEqual(done.returncode, 1)
        self.assertIn('does not hold weights', done.stderr)

    def test_seed_repeats_a_level(self):
        def choose(seed):
            return think(f'{START} 9999\n', '--level=4', f'--seed={seed}').stdout.split(' ms ')[0]

        choices = [choose(seed) for seed in range(6)]
        self.assertEqual(choose(0), choices[0])
        self.assertGreater(len(set(choices)), 1)


class Solve(unittest.TestCase):
    def test_results(self):
        for fen, result in [('B:W30:B25', 'win 13'), ('W:W29,30:BK32', 'win 61'),
                            ('B:W30,32:B1,23', 'win 109'), ('W:WK29:BK22,K1', 'loss 2'),
                            ('B:WK32:BK1', 'draw'), ('B:W32:B28', 'loss 0'), ('W:W:B1', 'loss 0'),
                            ('B:W30,31:B1,2,3', 'unknown'), (START, 'unknown')]:
            done = run(CLI, 'solve', '--fen', fen)
            self.assertEqual((done.returncode, done.stdout), (0, result + '\n'), fen)

    def test_result_alone(self):
        for variant, fen, result in [
                ('standard', 'B:W30:B25', 'win'), ('standard', 'W:WK29:BK22,K1', 'loss'),
                ('standard', 'B:W30,31:B1,2,3', 'unknown'),
                ('standard', START, 'unknown'), ('stack-em', 'W:W18:B1', 'unknown'),
                ('international', 'W:WK46:BK28', 'win'), ('international', 'W:WK46:BK5', 'loss'),
                ('international', 'W:WK46:BK1,K2', 'draw'), ('international', 'B:W46:B', 'loss')]:
            done = run(CLI, 'solve', '--result', '--variant', variant, '--fen', fen)
            self.assertEqual((done.returncode, done.stdout), (0, result + '\n'), fen)

    def test_it_does_not_start_on_slow_tables(self):
        done = run(CLI, 'solve', '--result', '--variant=international', '--fen=W:W46,47:B1,2')
        self.assertEqual((done.returncode, done.stdout), (0, 'unknown\n'))

    def test_refusals(self):
        for options, status in [((), 2), (('--fen', 'B:W1,1:B2'), 1), (('--fen', ''), 1)]:
            done = run(CLI, 'solve', *options)
            self.assertEqual((done.returncode, done.stdout), (status, ''), options)
            self.assertNotEqual(done.stderr, '')


class Tables(unittest.TestCase):
    MAKE = [CLI, 'tables', '--pieces', '3', '--variant', 'international']

    def test_they_are_made_once_and_again_when_damaged(self):
        cache = WORK / 'tables'
        done = run(*self.MAKE, cache=cache)
        self.assertEqual((done.returncode, done.stdout), (0, ''))
        self.assertIn('3 pieces: 100%', done.stderr)
        self.assertEqual(run(*self.MAKE, cache=cache).stderr, '')

        [path] = (cache / 'damier').iterdir()
        sound = path.read_bytes()
        path.write_bytes(bytes([sound[0] ^ 1]) + sound[1:])
        self.assertEqual(run(*self.MAKE, cache=cache).returncode, 0)
        self.assertEqual(path.read_bytes(), sound)

    def test_a_cache_that_cannot_be_written_is_said(self):
        done = run('sh', '-c', 'ulimit -f 100; ' + shlex.join(self.MAKE), cache=WORK / 'full')
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, 'could not be saved: .*full/damier/.*: File too large')
        self.assertEqual(list((WORK / 'full/damier').iterdir()), [])

    def test_refusals(self):
        for options, cause in [((), '--pieces'), (('--pieces=7',), 'from 2 to 6'),
                               (('--pieces=1',), 'from 2 to 6'), (('--pieces=x',), '--pieces'),
                               (('--pieces=5', '--variant=international'), 'from 2 to 4'),
                               (('--pieces=3', '--variant=stack-em'), 'no endgame tables')]:
            done = run(CLI, 'tables', *options)
            self.assertEqual((done.returncode, done.stdout), (2, ''), options)
            self.assertIn(cause, done.stderr)


class Match(unittest.TestCase):
    def test_the_stronger_wins(self):
        done = run(MATCH, '--variant=stack-em', '--games=4', '--ms=9999',
                   player('--variant=stack-em', '--nodes=2000'),
                   player('--variant=stack-em', '--level=1', '--seed=1'))
        self.assertIn('+4 =0 -0: 100.0% +/- 0.0', done.stdout)

    def test_plays_each_opening_with_both_colours(self):
        openings = WORK / 'openings.pdn'
        openings.write_text('[FEN "B:W18:B14"] *\nB:W32:B28\n')
        done = run(MATCH, '--games=4', '--verbose', f'--openings={openings}', player(), player())
        self.assertCountEqual(
            [line.split('\t')[:3] for line in done.stdout.splitlines()[:4]],
            [['win', 'black', 'B:W18:B14'], ['loss', 'white', 'B:W18:B14'],
             ['loss', 'black', 'B:W32:B28'], ['win', 'white', 'B:W32:B28']])
        self.assertIn('+2 =0 -2: 50.0% +/- 0.0', done.stdout)

    def test_stops_at_a_faulty_program(self):
        for command, cause in [('cat', 'which no move leads to'), ('true', 'gave no answer'),
                               (str(WORK / 'missing'), 'missing')]:
            done = run(MATCH, '--games=2', '--ms=1', command, player())
            self.assertEqual(done.returncode, 1)
            self.assertIn(cause, done.stderr)


class Training(unittest.TestCase):
    def test_first_round_beats_the_first_level(self):
        weights = WORK / 'first.weights'
        done = run(sys.executable, TOOLS / 'train.py', 'standard', '--rounds=1', '--share=0.1',
                   f'--build={BUILD}', f'--work={WORK}/training', f'--output={weights}')
        self.assertEqual(done.returncode, 0, done.stderr)
        done = run(MATCH, '--games=10', '--ms=9999', player('--depth=2', f'--network={weights}'),
                   player('--level=1', '--seed=1'))
        self.assertGreaterEqual(float(re.search(r': ([\d.]+)%', done.stdout)[1]), 70)

    def test_late_rounds_leave_the_finishing_stage_alone(self):
        work = WORK / 'late'
        work.mkdir()
        before = (ROOT / 'resources/engine/standard.weights').read_bytes()
        for number in range(1, 26):
            (work / f'{number}.samples').touch()
            (work / f'{number}.weights').touch()
        (work / '25.weights').write_bytes(before)

        done = run(sys.executable, TOOLS / 'train.py', 'standard', '--rounds=26', '--share=0.0004',
                   f'--build={BUILD}', f'--work={work}', f'--output={work}/late.weights')
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(re.findall(r'Stage (\d)', done.stdout), list('12345678'))
        after = (work / 'late.weights').read_bytes()
        stage = len(before) // 9
        self.assertTrue(after[:stage] == before[:stage] and after[stage:] != before[stage:])


if __name__ == '__main__':
    with folder:
        main()
