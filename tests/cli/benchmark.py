"""How `damier-cli check` does on large archives, and on the worst files, under a memory cap."""
import os
import resource
import statistics
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import BUILD, main

CLI = BUILD / 'src/cli/damier-cli'
MB = 2 ** 20
SIZE_MB = 255

# A start, what follows it over and over, and the cause that must be named.
WORST = {
    'parentheses': (b'11-15', b'(9-13', 'nested too deep'),
    'variations': (b'11-15', b'(9-13)', 'too many moves'),
    'plies': (b'[FEN "B:WK32:BK1"]', b'1-5 32-28 5-1 28-32 ', 'too long'),
    'one comment': (b'11-15 {', b'words ', 'too long'),
    'open comments': (b'11-15 ', b'{', 'too long'),
    'open tags': (b'', b'[Event "', 'never closed|too long'),
    'tags': (b'', b'[A "b"]', 'too many tags'),
    'brackets': (b'1. 11-15 ', b'[', 'too long'),
    'prose': (b'', b'words ', 'no game'),
    'accents': (b'', b'\x80', 'too large'),
    'tiny games': (b'', b'9-13 * ', 'too many games'),
    'zeros': (b'', b'\0', 'not a plain text'),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (10 ** 9, 10 ** 9))


def measure(*command):
    """Seconds of CPU time, peak MiB, the exit status, and the end of standard error."""
    with tempfile.TemporaryFile() as errors:
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors,
                                 env={'LANG': 'C.UTF-8'}, preexec_fn=cap_memory)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(max(0, errors.tell() - 300))
        return (usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, child.returncode,
                errors.read().decode(errors='replace'))


class Check(unittest.TestCase):
    def setUp(self):
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory()), 'games.pdn')

    def time_check(self, file):
        seconds, _, status, errors = measure(CLI, 'check', file)
        self.assertEqual((status, errors), (0, ''))
        return seconds

    def test_an_archive_takes_under_five_times_wc_and_scales(self):
        archive = subprocess.check_output([BUILD / 'tests/cli/make-archive', '22600'])
        large = self.file.with_name('large.pdn')
        self.file.write_bytes(archive)
        large.write_bytes(archive * 10)
        lines = subprocess.check_output([CLI, 'check', self.file], text=True).splitlines()
        print(f'# {len(archive) / 1e6:.1f} MB, {len(lines)} games,',
              sum(int(line.split()[2]) for line in lines), 'plies')

        # Each takes its turn, so that the machine's other work weighs on all alike.
        rounds = [(statistics.mean(measure('wc', '-w', self.file)[0] for _ in range(5)),
                   statistics.mean(self.time_check(self.file) for _ in range(5)),
                   self.time_check(large)) for _ in range(3)]
        words, once, tenfold = map(statistics.median, zip(*rounds))
        print(f'# check: {once:.3f} s, {once / words:.1f} times wc -w ({words:.3f} s)')
        print(f'# ten times the size: {tenfold:.2f} s, {tenfold / once:.1f} times as long')
        self.assertLessEqual(tenfold / once, 12)
        self.assertLessEqual(once / words, 5)

    def test_the_worst_files_are_refused_within_1_gb(self):
        for name, (start, piece, cause) in WORST.items():
            with self.subTest(name):
                with self.file.open('wb') as file:
                    file.write(start)
                    for _ in range(SIZE_MB):
                        file.write(piece * (MB // len(piece)))
                seconds, memory, status, errors = measure(CLI, 'check', self.file)
                print(f'# {name}: {seconds:.2f} s, {memory:.0f} MiB', flush=True)
                self.assertEqual(status, 1)
                self.assertRegex(errors, cause)


if __name__ == '__main__':
    main()
