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


def hiss(seconds, volume):
    """Noise with its low end taken out."""
    samples = noise(0.9, 0.9, seconds, volume / 2)
    return [b - a for a, b in itertools.pairwise([0, *samples])]


def patter(gaps, sound):
    """`sound(i)` for the i-th gap, once that gap and all before it have passed."""
    return mix(*(after(start, sound(i)) for i, start in enumerate(itertools.accumulate(gaps))))


def clang(pitch, seconds, volume):
    """Struck metal or pottery: the overtones of a free bar, the higher ones dying first."""
    return mix(*(tone(pitch * ratio, pitch * ratio, seconds / n, volume / n) for n, ratio in enumerate([1, 2.76, 5.4], 1)))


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
        "splash": mix(noise(0.55, 0.2, 0.16, 0.12), patter([0.01, 0.05, 0.05], lambda i: tone(380 + 230 * i, 800 + 380 * i, 0.05, 0.08 - 0.02 * i))),
        "rustle": mix(noise(0.25, 0.6, 0.1, 0.14), patter([0, 0.04, 0.05, 0.04], lambda i: hiss(0.09, 0.26 - 0.05 * i))),
        "shatter": mix(
            noise(0.95, 0.4, 0.12, 0.35),
            tone(320, 170, 0.06, 0.22),
            patter([0, 0.05, 0.04, 0.07, 0.05, 0.08], lambda i: clang([1250, 1830, 1490, 1970, 1620, 1900][i], 0.08, 0.15 - 0.02 * i)),
        ),
        "crumble": mix(
            noise(0.1, 0.02, 0.7, 0.35),
            patter([0, 0.08, 0.06, 0.11, 0.09], lambda i: mix(noise(0.5 - 0.07 * i, 0.1, 0.1, 0.25 - 0.03 * i), tone(140 - 12 * i, 55, 0.12, 0.2))),
            after(0.45, tune([12, 16, 18, 23], 0.09, 0.42, 0.14)),
        ),
        "fall": mix(tone(950, 170, 0.6, 0.3, 0.1), after(0.52, mix(tone(90, 45, 0.16, 0.22), noise(0.1, 0.03, 0.14, 0.14)))),
        "spikes": mix(noise(0.3, 0.95, 0.06, 0.13), after(0.03, mix(hiss(0.08, 0.12), clang(1750, 0.14, 0.07)))),
        "gate": mix(
            patter([0, 0.04, 0.035, 0.03], lambda i: mix(noise(0.7, 0.4, 0.025, 0.16), clang(620 - 40 * i, 0.04, 0.08))),
            after(0.14, mix(noise(0.5, 0.03, 0.25, 0.32), tone(95, 40, 0.3, 0.3, 0.5), clang(196, 0.55, 0.16))),
            after(0.29, clang(208, 0.25, 0.09)),
        ),
        "buy": mix(patter([0, 0.045, 0.04], lambda i: clang(1500 + 190 * i, 0.07, 0.12)), after(0.14, tune([15, 19, 22, 27], 0.05, 0.32, 0.15))),
        "fuse": mix(
            patter([0] + [0.06] * 9, lambda i: hiss(0.19 + 0.013 * i, 0.15 + 0.006 * i)),
            patter([0, 0.13, 0.07, 0.16, 0.05, 0.12, 0.09], lambda i: noise(0.8, 0.5, 0.012, 0.2)),
        ),
        "refuse": mix(tone(196, 185, 0.11, 0.25, 1), after(0.12, tone(147, 131, 0.22, 0.25, 1))),
    }


def write_all(folder):
    for name, samples in clips().items():
        assert max(map(abs, samples)) < 1, f"{name} clips"
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(s * 32767)) for s in samples))
