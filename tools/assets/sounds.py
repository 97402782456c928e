"""Short sound effects, summed from tones and filtered noise."""

import itertools
import math
import random
import struct
import wave

RATE = 22050


def faded(samples, volume):
    """A quick attack and a fall to silence, so that no clip clicks."""
    return [s * volume * min(1, i / 60) * (1 - i / len(samples)) ** 2 for i, s in enumerate(samples)]


def tone(start, end, seconds, volume=0.4, edge=0.0):
    """A glide between two pitches in hertz. `edge` bends the sine toward a square."""
    count = int(seconds * RATE)
    phases = itertools.accumulate(2 * math.pi * start * (end / start) ** (i / count) / RATE for i in range(count))
    return faded([math.tanh(math.sin(p) * (1 + 6 * edge)) for p in phases], volume)


def noise(start, end, seconds, volume=0.5):
    """Noise through a low-pass filter that glides between two openings from 0 to 1."""
    dice, count, level, samples = random.Random(7), int(seconds * RATE), 0, []
    for i in range(count):
        level += (dice.uniform(-1, 1) - level) * (start + (end - start) * i / count)
        samples.append(level)
    peak = max(map(abs, samples))
    return faded([s / peak for s in samples], volume)


def mix(*parts):
    return [sum(column) for column in itertools.zip_longest(*parts, fillvalue=0)]


def after(seconds, samples):
    return [0] * int(seconds * RATE) + samples


def tune(semitones, gap, ring, volume=0.25):
    pitches = [440 * 2 ** (step / 12) for step in semitones]
    return mix(*(after(i * gap, tone(pitch, pitch, ring, volume, 0.2)) for i, pitch in enumerate(pitches)))


def clips():
    return {
        "step": mix(noise(0.2, 0.05, 0.05, 0.13), tone(110, 70, 0.05, 0.1)),
        "swing": noise(0.08, 0.6, 0.13, 0.4),
        "dash": noise(0.5, 0.04, 0.22, 0.35),
        "hit": mix(noise(0.7, 0.2, 0.08), tone(240, 90, 0.12, 0.4, 0.6)),
        "hurt": mix(tone(330, 80, 0.3, 0.45, 1), noise(0.4, 0.1, 0.15, 0.3)),
        "slay": mix(tone(420, 55, 0.28, 0.3, 0.8), noise(0.5, 0.05, 0.3, 0.4)),
        "warn": tone(260, 520, 0.16, 0.2, 0.5),
        "shoot": tone(900, 280, 0.16, 0.25, 0.2),
        "coin": tune([17, 24], 0.05, 0.16, 0.18),
        "potion": mix(*(after(i * 0.06, tone(300 + 110 * i, 520 + 150 * i, 0.1, 0.3)) for i in range(4))),
        "key": tune([10, 14, 17, 22], 0.07, 0.3),
        "door": mix(noise(0.9, 0.5, 0.03, 0.4), after(0.08, tone(70, 120, 0.4, 0.3, 1)), after(0.08, noise(0.06, 0.02, 0.45, 0.35))),
        "stairs": tune([7, 3, 0, -5, -12], 0.09, 0.3),
        "dig": mix(noise(0.45, 0.08, 0.11, 0.4), tone(150, 90, 0.07, 0.25)),
        "flag": tone(520, 700, 0.06, 0.25, 0.3),
        "blast": mix(noise(0.5, 0.01, 0.7, 0.6), tone(90, 30, 0.6, 0.35, 0.4)),
        "win": tune([3, 7, 10, 15, 10, 15, 19], 0.11, 0.5, 0.2),
        "lose": tune([-2, -5, -9, -14], 0.2, 0.6),
        "click": tone(700, 620, 0.04, 0.18, 0.3),
    }


def write_all(folder):
    for name, samples in clips().items():
        assert max(map(abs, samples)) < 1, f"{name} clips"
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(s * 32767)) for s in samples))
