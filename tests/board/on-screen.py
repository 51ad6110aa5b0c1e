#!/usr/bin/python3
"""Runs a program on the window tests' private screen: on-screen.py PROGRAM [ARGUMENT…]"""
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'window'))
from driver import ROOT, Desktop  # noqa: E402

with Desktop() as desktop:
    sys.exit(subprocess.run(sys.argv[1:], env={
        **desktop.env, 'GTK_A11Y': 'test',
        'GTK_EXE_PREFIX': str(desktop.folder),  # GTK leaks the modules that it scans
        'LSAN_OPTIONS': f'suppressions={ROOT}/tests/window/leaks.supp:print_suppressions=0',
    }).returncode)
