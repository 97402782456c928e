"""Plays scores into loops, and saves them as Ogg Vorbis."""

import functools
import io
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-not-found, import-untyped, unused-ignore]

from music import measure
from music.instruments import RATE, Wave, clock, gated, noise
from music.notation import Part, Score, Tune
from music.scores import SCORES

RMS_DBFS = -20
PEAK_DBFS = -3
REVERB = 0.33
# From 0 to 1. The five pieces must fit in `MOST_BYTES`.
COMPRESSION = 0.85
MOST_BYTES = 1_500_000


def play(score: Score, tune: Tune, part: Part, dice: np.random.Generator) -> Wave:
    """One part of one section, and three seconds more for its last notes to die in."""

    def seconds(quaver: float) -> float:
        return (quaver + score.swing * (1 - abs(quaver % 2 - 1))) * 30 / score.tempo

    sound = functools.cache(part.instrument)
    track = np.zeros(round((seconds(tune.quavers) + 3) * RATE))
    for start, length, pitch in tune.notes(part):
        lasts = round(seconds(start + length) - seconds(start), 4)
        samples = sound(440 * 2 ** ((pitch - 69) / 12), lasts)
        accent = 1 if start % score.quavers_a_bar in score.strong else 0.82
        # Parts that strike together would add up to peaks, and sound like a machine.
        at = round((seconds(start) + dice.uniform(0.002, 0.011)) * RATE)
        track[at : at + len(samples)] += samples * accent * dice.uniform(0.9, 1.1)
    rms = np.sqrt(np.sum(track**2) / (seconds(tune.quavers) * RATE))
    return np.asarray(track * 10 ** (part.level / 20) / rms)


def room(seconds: float) -> Wave:
    """A room's answer to a click. Its treble dies first."""
    fall = 10 ** (-3 * clock(seconds) / seconds)
    tail = noise(seconds, 250, 2200) * fall + 0.5 * noise(seconds, 2200, 6000) * fall**2
    tail = gated(tail, 0.04, 0.1)
    return np.asarray(tail / np.sqrt(np.sum(tail**2)))


def limited(loop: Wave) -> Wave:
    """Dips the gain for 20 ms round each high peak, leaving 1.5 dB for the encoder to overshoot."""
    most, reach = 10 ** ((PEAK_DBFS - 1.5) / 20), RATE // 100
    gain, dip = np.ones(len(loop)), np.hanning(2 * reach + 1)
    for peak in np.flatnonzero(np.abs(loop) > most):
        places = np.arange(peak - reach, peak + reach + 1) % len(loop)
        gain[places] = np.minimum(gain[places], 1 - dip * (1 - most / abs(loop[peak])))
    return loop * gain


def render(score: Score) -> Wave:
    """Notes that outlast the end wrap to the start, and so does the reverb, which is circular."""
    dice = np.random.default_rng(1)
    tunes = [Tune(section.tune, score) for section in score.sections]
    quaver = 30 / score.tempo * RATE
    count = round(sum(tune.quavers for tune in tunes) * quaver)
    dry, sent, start = np.zeros(count), np.zeros(count), 0
    for section, tune in zip(score.sections, tunes, strict=True):
        for part in section.parts:
            track = play(score, tune, part, dice)
            places = (round(start * quaver) + np.arange(len(track))) % count
            dry[places] += track
            sent[places] += track * part.reverb
        start += tune.quavers
    wet = np.fft.rfft(sent) * np.fft.rfft(room(score.room), count)
    pitches = np.fft.rfftfreq(count, 1 / RATE)
    without_rumble = pitches**4 / (pitches**4 + 30**4)
    loop = np.fft.irfft((np.fft.rfft(dry) + REVERB * wet) * without_rumble, count)
    return limited(loop * 10 ** (RMS_DBFS / 20) / loop.std())


def checksum(page: bytearray) -> int:
    total = 0
    for byte in page:
        total ^= byte << 24
        for _ in range(8):
            total = total << 1 ^ (0x104C11DB7 if total >> 31 else 0)
    return total


def with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps a random serial number on the pages, which would change every file."""
    pages, at = bytearray(), 0
    while at < len(ogg):
        body = at + 27 + ogg[at + 26]
        page = bytearray(ogg[at : body + sum(ogg[at + 27 : body])])
        page[14:18], page[22:26] = b"warr", bytes(4)
        page[22:26] = checksum(page).to_bytes(4, "little")
        pages += page
        at += len(page)
    return bytes(pages)


def encode(loop: Wave) -> bytes:
    ogg = io.BytesIO()
    with soundfile.SoundFile(
        ogg, "w", RATE, 1, "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as file:
        # The encoder keeps each write on its stack.
        for start in range(0, len(loop), RATE):
            file.write(loop[start : start + RATE])
    return with_fixed_serial(ogg.getvalue())


def save(loop: Wave, path: Path) -> measure.Measures:
    """The encoder's errors at the two ends are unrelated, and may add up to a step. So the seam
    moves back a millisecond at a time until the decoded file is smooth across it."""
    for milliseconds in range(20):
        path.write_bytes(encode(np.roll(loop, milliseconds * RATE // 1000)))
        found = measure.read(path)
        if found.seam <= found.nearby / 2:
            return found
    raise AssertionError(f"{path.stem} clicks as it loops")


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    total = 0
    for name, score in SCORES.items():
        loop, path = render(score), folder / f"{name}.ogg"
        found = save(loop, path)
        total += path.stat().st_size
        assert found.samples == len(loop), f"{name} changed length: {found}"
        assert found.peak < PEAK_DBFS, f"{name} peaks too high: {found}"
    assert total <= MOST_BYTES, f"the music takes {total} bytes"
