"""The parts that fight sounds and voices are built from. Pitches are in hertz, times in seconds."""

import math
import wave
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22050

Wave = NDArray[np.float64]
# Values at even steps over a sound's length, joined by glides.
Curve = Sequence[float]
# A sound, and the level of its loudest twentieth of a second in dBFS.
Clip = tuple[Wave, float]

# The overtones of things that are struck, as multiples of the lowest.
PLATE = (1, 1.47, 2.09, 2.56, 3.39, 4.18)
BAR = (1, 2.76, 5.4)
WOOD = (1, 2.3, 3.9)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(curve: Curve, seconds: float) -> Wave:
    steps = np.linspace(0, seconds, len(curve))
    return np.asarray(np.exp(np.interp(clock(seconds), steps, np.log(curve))))


def turns(pitch: Wave) -> Wave:
    return np.cumsum(pitch) * (2 * math.pi / RATE)


def unit(samples: Wave) -> Wave:
    return samples / float(np.abs(samples).max())


def shaped(samples: Wave, attack: float = 0.002, fall: float = 2) -> Wave:
    """Rises from silence over `attack`, then falls back to it: the greater `fall`, the sooner."""
    time = np.arange(len(samples)) / RATE
    rise = np.sin(np.minimum(time / attack, 1) * math.pi / 2) ** 2
    left = np.clip((time[-1] - time) / (time[-1] - attack), 0, 1)
    return unit(samples * rise * left**fall * np.minimum((time[-1] - time) / 0.004, 1))


def tone(pitch: Curve, seconds: float, attack: float = 0.002, fall: float = 2) -> Wave:
    return shaped(np.sin(turns(glide(pitch, seconds))), attack, fall)


def air(
    centre: Curve, seconds: float, sharp: float = 1, attack: float = 0.002, fall: float = 2
) -> Wave:
    """Noise through a moving band-pass filter, which whistles when `sharp` is high."""
    gains = np.tan(math.pi * glide(centre, seconds) / RATE)
    noise = np.random.default_rng(round(sum(centre))).uniform(-1, 1, len(gains))
    first = second = 0.0
    samples = []
    for gain, sample in zip(gains.tolist(), noise.tolist(), strict=True):
        band = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / sharp))
        first, second = 2 * band - first, second + 2 * gain * band
        samples.append(band)
    return shaped(np.array(samples), attack, fall)


def throat(
    pitch: Curve,
    seconds: float,
    formants: Sequence[Curve],
    rough: float = 0,
    attack: float = 0.015,
    fall: float = 0.7,
) -> Wave:
    """A buzz through moving resonances, as a voice is. `rough` unsettles it into a growl."""
    dice = np.random.default_rng(round(sum(pitch)))
    base = glide(np.exp(dice.normal(0, 0.09 * rough, round(seconds * 150))).tolist(), seconds)
    base = base * glide(pitch, seconds)
    phase, samples = turns(base), np.zeros(len(base))
    centres = [glide(formant, seconds) for formant in formants]
    for harmonic in range(1, int(8000 / base.max()) + 1):
        for centre in centres:
            gain = 1 / (1 + ((harmonic * base - centre) / (50 + centre / 10)) ** 2)
            samples += gain * np.sin(harmonic * phase + harmonic**2 / 7) / math.sqrt(harmonic)
    return shaped(samples * (1 + 0.6 * rough * np.sin(phase / 2)), attack, fall)


def struck(pitch: float, seconds: float, overtones: Sequence[float] = BAR) -> Wave:
    """The higher overtones die first."""
    parts = [
        tone([pitch * ratio], seconds / n**0.6, 0.001, 3) / n**0.7
        for n, ratio in enumerate(overtones, 1)
        if pitch * ratio < 0.45 * RATE
    ]
    return unit(mix(*parts))


def flutter(samples: Wave, rate: Curve, depth: float = 1) -> Wave:
    pulse = np.sin(turns(glide(rate, len(samples) / RATE)) / 2) ** 2
    return np.asarray(samples * (1 - depth * pulse))


def mix(*parts: Wave) -> Wave:
    total = np.zeros(max(map(len, parts)))
    for part in parts:
        total[: len(part)] += part
    return total


def after(seconds: float, samples: Wave) -> Wave:
    return np.concatenate([np.zeros(round(seconds * RATE)), samples])


def series(starts: Iterable[float], sound: Callable[[int], Wave]) -> Wave:
    """`sound(i)` from the i-th start."""
    return mix(*(after(start, sound(i)) for i, start in enumerate(starts)))


def run(pitches: Sequence[float], gap: float, sound: Callable[[float], Wave]) -> Wave:
    return mix(*(after(i * gap, sound(pitch)) for i, pitch in enumerate(pitches)))


def grit(count: int, seconds: float, low: float, high: float) -> Wave:
    """Scattered ticks that grow fainter: gravel, sparks or splinters, by their pitch."""
    dice = np.random.default_rng(count)
    starts = (np.arange(count) + dice.uniform(0, 0.9, count)) * seconds / count
    return series(starts, lambda i: air([dice.uniform(low, high)], 0.025, 4) * (1 - i / count))


def echo(samples: Wave, delay: float) -> Wave:
    return mix(samples, 0.3 * after(delay, samples), 0.1 * after(2 * delay, samples))


def write_all(clips: dict[str, Clip], folder: Path) -> None:
    window = np.full(RATE // 20, 20 / RATE)
    for name, (samples, level) in clips.items():
        loudest = math.sqrt(np.convolve(samples**2, window).max())
        samples = samples * 10 ** (level / 20) / loudest
        peak, seconds = np.abs(samples).max(), len(samples) / RATE
        assert 0.1 <= peak <= 0.9, f"{name} peaks at {peak:.2f}"
        assert 0.03 <= seconds <= 1.4, f"{name} lasts {seconds:.2f} s"
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())
