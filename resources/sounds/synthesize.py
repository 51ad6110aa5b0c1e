#!/usr/bin/env python3
"""Writes one of Damier's sounds as a WAV file: synthesize.py FOLDER/NAME.wav"""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
ATTACK = 0.001


class Partial(NamedTuple):
    """A sine wave that dies away. Times are in seconds."""

    start: float
    hertz: float
    level: float
    decay: float

    def at(self, time: float) -> float:
        age = time - self.start
        if age < 0:
            return 0
        envelope = min(1, age / ATTACK) * math.exp(-age / self.decay)
        return self.level * envelope * math.sin(math.tau * self.hertz * age)


def knock(start: float, hertz: float, level: float) -> list[Partial]:
    """Wood on wood: a few modes, out of tune with each other and soon gone."""
    modes = [(0.45, 0.7, 0.02), (1, 1, 0.013), (2.3, 0.5, 0.007), (4.1, 0.25, 0.004)]
    return [Partial(start, hertz * ratio, level * share, decay) for ratio, share, decay in modes]


def chime(start: float, hertz: float) -> list[Partial]:
    return [Partial(start, hertz, 0.09, 0.09), Partial(start, hertz * 3, 0.015, 0.04)]


SOUNDS = {
    'land': knock(0, 480, 0.14),
    'take': knock(0, 760, 0.11) + knock(0.045, 620, 0.07),
    'crown': knock(0, 620, 0.08) + chime(0.02, 659) + chime(0.11, 988),
    'home': chime(0, 523) + chime(0.08, 659) + chime(0.16, 784),
}


def write(path: Path) -> None:
    partials = SOUNDS[path.stem]
    length = int(RATE * max(partial.start + 6 * partial.decay for partial in partials))
    samples = [int(32767 * sum(p.at(i / RATE) for p in partials)) for i in range(length)]
    with wave.open(str(path), 'wb') as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f'={length}h', *samples))


if __name__ == '__main__':
    write(Path(sys.argv[1]))
