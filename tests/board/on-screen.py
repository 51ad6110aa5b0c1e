#!/usr/bin/python3
"""Runs a program on the window tests' private screen: on-screen.py PROGRAM [ARGUMENT…]"""
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'window'))
from driver import Desktop  # noqa: E402

with Desktop() as desktop:
    sys.exit(subprocess.run(sys.argv[1:], env={**desktop.env, 'GTK_A11Y': 'test'}).returncode)
