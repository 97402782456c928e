"""How a score is written.

A tune has a line for each bar, such as `Gm D7 | D5:3 - A4:2 F#4:2`: the chords that share the bar
evenly, then the melody. A note lasts one quaver unless a colon gives more or less, and `-` rests.

A figure is an accompaniment of whole bars that repeats. Besides notes and rests it may hold the
chord's `root`, `third`, `fifth`, `octave` and `tenth`, or the whole `chord`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from music.instruments import Instrument

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"#": 1, "b": -1}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "sus": (0, 5, 7), "dim": (0, 3, 6)}
# Which note of the chord, and the semitones to add.
DEGREES = {"root": (0, 0), "third": (1, 0), "fifth": (2, 0), "octave": (0, 12), "tenth": (1, 12)}

# Its start and its length in quavers, and its MIDI number.
Note = tuple[float, float, int]


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    # Its RMS over the section, in decibels from a melody's.
    level: float
    # Without a figure it plays the melody.
    figure: str = ""
    # Roots and chords lie in the octave above this note.
    lowest: str = "C3"
    octaves: int = 0
    reverb: float = 1


@dataclass(frozen=True)
class Section:
    tune: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Score:
    # Crotchets a minute.
    tempo: float
    quavers_a_bar: int
    # The quavers of a bar on which the melody must belong to the chord.
    strong: Sequence[int]
    # The seconds in which the reverb falls by 60 dB.
    room: float
    sections: Sequence[Section]
    # How late every second quaver is, in quavers.
    swing: float = 0


def split_pitch(name: str) -> tuple[int, str]:
    """The semitones above C that a name starts with, and the rest of the name."""
    shift = ACCIDENTALS.get(name[1:2], 0)
    return LETTERS[name[0]] + shift, name[1 + abs(shift) :]


def midi(name: str) -> int:
    semitones, octave = split_pitch(name)
    return semitones + 12 * (int(octave) + 1)


def timed(text: str) -> Iterator[tuple[float, float, str]]:
    start = 0.0
    for word in text.split():
        name, _, quavers = word.partition(":")
        length = float(quavers or 1)
        yield start, length, name
        start += length


def duration(text: str) -> float:
    return sum(length for _, length, _ in timed(text))


class Tune:
    """Refuses a bar of the wrong length, and a melody that leaves its chord on a strong beat."""

    def __init__(self, text: str, score: Score) -> None:
        bars = [line.split("|") for line in text.splitlines() if line.strip()]
        self.bar = score.quavers_a_bar
        self.quavers = len(bars) * self.bar
        self.chords = [chords.split() for chords, _ in bars]
        self.melody = " ".join(notes for _, notes in bars)
        for index, (_, notes) in enumerate(bars):
            assert duration(notes) == self.bar, f"not one bar:{notes}"
            for start, length, name in timed(notes):
                for beat in score.strong:
                    if name != "-" and start <= beat < start + length:
                        chord = self.chord(index * self.bar + beat, 0)
                        agrees = any((midi(name) - pitch) % 12 == 0 for pitch in chord)
                        assert agrees, f"{name} is outside its chord:{notes}"

    def chord(self, quaver: float, lowest: int) -> list[int]:
        names = self.chords[int(quaver // self.bar)]
        root, kind = split_pitch(names[int(quaver % self.bar * len(names) / self.bar)])
        return [lowest + (root - lowest) % 12 + step for step in CHORDS[kind]]

    def pitches(self, name: str, quaver: float, lowest: int) -> list[int]:
        chord = self.chord(quaver, lowest)
        if name == "chord":
            return [lowest + (pitch - lowest) % 12 for pitch in chord]
        if name in DEGREES:
            index, shift = DEGREES[name]
            return [chord[index] + shift]
        return [] if name == "-" else [midi(name)]

    def notes(self, part: Part) -> Iterator[Note]:
        text = part.figure or self.melody
        repeats, left_over = divmod(self.quavers, duration(text))
        assert not left_over, f"does not fit its tune: {text}"
        for start, length, name in timed(f"{text} " * int(repeats)):
            for pitch in self.pitches(name, start, midi(part.lowest)):
                yield start, length, pitch + 12 * part.octaves
