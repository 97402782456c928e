"""The synthesiser. An instrument turns a pitch in hertz and a length in seconds into samples.

Pitched sounds are sums of sines that stop at `CEILING`, so nothing aliases.
"""

import math
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32000
CEILING = 9000

Wave = NDArray[np.float64]
Instrument = Callable[[float, float], Wave]
# Its multiple of the pitch, its strength, and the seconds in which it falls to 1/e.
Partial = tuple[float, float, float]


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gated(samples: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(samples)) / RATE
    opening = np.minimum(time / attack, 1) * np.minimum((time[-1] - time) / release, 1)
    return np.asarray(samples * (1 - np.cos(math.pi * opening)) / 2)


def noise(seconds: float, low: float, high: float) -> Wave:
    """Noise between two pitches, with an RMS of 1."""
    count = round(seconds * RATE)
    pitches = np.fft.rfftfreq(count, 1 / RATE)
    band = pitches**2 / (pitches**2 + low**2) / (1 + (pitches / high) ** 4)
    samples = np.fft.irfft(np.fft.rfft(np.random.default_rng(1).normal(size=count)) * band, count)
    return np.asarray(samples / samples.std())


def ringing(pitch: float, seconds: float, partials: Iterable[Partial], release: float) -> Wave:
    time = clock(seconds + release)
    samples = np.zeros(len(time))
    for ratio, strength, life in partials:
        if pitch * ratio < CEILING:
            samples += strength * np.sin(math.tau * pitch * ratio * time) * np.exp(-time / life)
    return gated(samples, 0.003, release)


def held(
    pitch: float, time: Wave, strengths: Iterable[float], vibrato: float, bright: Wave | float = 1
) -> Wave:
    """Harmonics whose vibrato grows in. Each is scaled by `bright` once more than the last."""
    bend = 1 + vibrato * np.minimum(time / 0.5, 1) * np.sin(math.tau * 5.2 * time)
    phase = np.cumsum(bend) * math.tau * pitch / RATE
    samples = np.zeros(len(time))
    for n, strength in enumerate(strengths, 1):
        if pitch * n < CEILING:
            samples += strength * bright ** (n - 1) * np.sin(n * phase + n * n / 3)
    return samples


def string(place: float, slope: float, life: float) -> list[Partial]:
    """A string plucked at `place` along its length."""
    return [
        (n, math.sin(math.pi * n * place) / n**slope, life / (0.6 + 0.4 * n)) for n in range(1, 15)
    ]


def harp(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds + 0.25, string(0.3, 1.5, 0.7), 0.4)


def lute(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, string(0.17, 1.15, 0.36), 0.15)


def pizzicato(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, string(0.23, 1.4, 0.11), 0.1)


def upright(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds * 0.9, string(0.19, 1.3, 0.5), 0.08)


def wire(pitch: float, seconds: float) -> Wave:
    """A hard-picked string, damped at once."""
    return ringing(pitch, seconds * 0.75, string(0.11, 0.85, 0.3), 0.04)


def celesta(pitch: float, seconds: float) -> Wave:
    partials = [(1, 1, 0.7), (2, 0.25, 0.4), (4, 0.16, 0.18), (6.27, 0.05, 0.06)]
    return ringing(pitch, seconds + 0.3, partials, 0.5)


def marimba(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, seconds, [(1, 1, 0.2), (4, 0.4, 0.05), (9.9, 0.12, 0.015)], 0.2)


def flute(pitch: float, seconds: float) -> Wave:
    time = clock(seconds + 0.08)
    breath = 0.025 * noise(seconds + 0.08, pitch, 3 * pitch)
    return gated(held(pitch, time, [1, 0.3, 0.12, 0.04], 0.005) + breath, 0.06, 0.14)


def clarinet(pitch: float, seconds: float) -> Wave:
    strengths = [1, 0.04, 0.55, 0.06, 0.3, 0.05, 0.12, 0.02, 0.04]
    return gated(held(pitch, clock(seconds + 0.03), strengths, 0.002), 0.035, 0.09)


def horn(pitch: float, seconds: float) -> Wave:
    time = clock(seconds + 0.06)
    bright = 0.35 + 0.4 * (1 - np.exp(-time / 0.06)) * np.exp(-time / 3)
    return gated(held(pitch, time, [n**-0.6 for n in range(1, 13)], 0.003, bright), 0.05, 0.14)


def brass(pitch: float, seconds: float) -> Wave:
    time = clock(seconds + 0.02)
    bright = 0.5 + 0.42 * (1 - np.exp(-time / 0.025)) * np.exp(-time / 2)
    return gated(held(pitch, time, [n**-0.6 for n in range(1, 21)], 0.002, bright), 0.02, 0.08)


def fiddle(pitch: float, seconds: float) -> Wave:
    body = [(1 + math.exp(-(((n * pitch - 2500) / 900) ** 2))) / n**1.3 for n in range(1, 13)]
    return gated(held(pitch, clock(seconds + 0.02), body, 0.007), 0.015, 0.06)


def strings(pitch: float, seconds: float) -> Wave:
    time, strengths = clock(seconds + 0.25), [1 / n**1.4 for n in range(1, 10)]
    sides = held(pitch * 1.0035, time, strengths, 0.001) + held(pitch * 0.996, time, strengths, 0)
    return gated(held(pitch, time, strengths, 0.002) + 0.4 * sides, 0.25, 0.4)


def organ(pitch: float, seconds: float) -> Wave:
    strengths = [1, 0.7, 0.35, 0.4, 0, 0.18, 0, 0.14]
    return gated(held(pitch, clock(seconds + 0.03), strengths, 0), 0.015, 0.07)


def drum(pitch: float, _seconds: float) -> Wave:
    time = clock(0.5)
    phase = np.cumsum(1 + 1.1 * np.exp(-time / 0.025)) * math.tau * pitch / RATE
    skin = np.sin(phase) * np.exp(-time / 0.1) + 0.4 * np.sin(2.3 * phase) * np.exp(-time / 0.05)
    return gated(skin + 0.15 * noise(0.5, 200, 1500) * np.exp(-time / 0.02), 0.003, 0.1)


def snare(pitch: float, _seconds: float) -> Wave:
    time = clock(0.25)
    shell = np.sin(math.tau * pitch * time) * np.exp(-time / 0.04)
    return gated(shell + 0.6 * noise(0.25, 900, 5000) * np.exp(-time / 0.05), 0.002, 0.05)


def shaker(_pitch: float, _seconds: float) -> Wave:
    return gated(noise(0.1, 4000, 7000) * np.exp(-clock(0.1) / 0.022), 0.008, 0.03)


def anvil(pitch: float, _seconds: float) -> Wave:
    partials = [
        (1, 1, 0.16),
        (2.76, 0.8, 0.1),
        (4.07, 0.5, 0.06),
        (5.4, 0.4, 0.04),
        (7.1, 0.3, 0.02),
    ]
    return ringing(pitch, 0.4, partials, 0.2)


def drip(pitch: float, _seconds: float) -> Wave:
    time = clock(0.2)
    phase = np.cumsum(1 - 0.45 * np.exp(-time / 0.015)) * math.tau * pitch / RATE
    return gated(np.sin(phase) * np.exp(-time / 0.035), 0.003, 0.05)
