"""The ARM kernels, cross-compiled and emulated, give the scores of this machine's portable one.

Meson gives each kernel's flags in DAMIER_ARM_KERNELS.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import BUILD, ROOT, main

COMPILER = 'aarch64-linux-gnu-gcc'
EMULATOR = 'qemu-aarch64'
MISSING = [tool for tool in (COMPILER, EMULATOR) if not shutil.which(tool)]

folder = tempfile.TemporaryDirectory()
WORK = Path(folder.name)


def run(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def cross_compile():
    """This machine's GLib headers will do, since the linker drops all that calls GLib."""
    glib = [flag.replace('-I', '-isystem', 1)
            for flag in run('pkg-config', '--cflags-only-I', 'glib-2.0').split()]
    command = [COMPILER, '-O2', '-Wall', '-Werror', '-ffunction-sections', f'-I{BUILD}',
               f'-I{ROOT}/src', *glib]
    for number, flags in enumerate(os.environ['DAMIER_ARM_KERNELS'].split(';')):
        run(*command, *flags.split(), '-c', ROOT / 'src/engine/kernel.c',
            '-o', WORK / f'{number}.o')
    run(*command, '-static', '-Wl,--gc-sections', ROOT / 'tests/engine/kernel-scores.c',
        ROOT / 'src/engine/network.c', *WORK.glob('*.o'), '-o', WORK / 'kernel-scores')


class Kernels(unittest.TestCase):
    def check(self, processor, n_kernels):
        if MISSING:
            self.skipTest('needs ' + ' and '.join(MISSING))
        if not (WORK / 'kernel-scores').exists():
            cross_compile()
        files = sorted(ROOT.glob('resources/engine/*.weights'))
        self.assertTrue(files)
        for weights in files:
            portable = run(BUILD / 'tests/engine/kernel-scores', weights).splitlines()[-1]
            self.assertGreater(len(set(portable.split())), 50, weights.name)
            emulated = run(EMULATOR, '-cpu', processor, WORK / 'kernel-scores', weights)
            self.assertEqual(emulated.splitlines(), [portable] * n_kernels, weights.name)

    def test_a_processor_without_dot_products_has_plain_neon(self):
        self.check('cortex-a53', 2)

    def test_a_processor_with_dot_products_has_both(self):
        self.check('max', 3)


if __name__ == '__main__':
    with folder:
        main()
