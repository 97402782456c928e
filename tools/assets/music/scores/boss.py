"""A chase in E minor, three quavers to three to two: a fiddle, long brass notes, then a climb."""

from music.instruments import brass, drum, fiddle, organ, pizzicato, shaker, snare, wire
from music.notation import Part, Score, Section

OPENING = """
Em    | E5 D#5 E5 B4:2 A#4 B4 G5
Em    | E5:3 G5 F#5 E5 B4:2
F     | F5 E5 F5 C5:2 B4 C5 A5
F     | F5:3 A5 G5 F5 C5:2
"""
QUESTION = """
Am    | E5 F#5 G5 A5:2 B5 C6:2
Em    | B5:2 A5 G5:2 F#5 E5:2
F#7   | F#5 E5 D5 C#5:2 B4 A#4:2
B     | B4:3 D#5:3 -:2
"""
ANSWER = """
C     | E5 F#5 G5 C6:2 B5 G5:2
Am    | A5:2 G5 E5:2 D5 C5:2
B7    | B4 D#5 F#5 A5:2 G5 F#5 D#5
Em    | E5:3 E4:3 -:2
"""
LOOMING = """
C     | G4:6 E4:2
Cm    | Eb4:6 G4:2
G     | B4:3 D5:3 B4:2
Gm    | Bb4:6 -:2
Dm    | A4:6 F4:2
Am    | E4:3 A4:3 C5:2
F#dim | C5:3 A4:3 F#4:2
B     | B4:6 -:2
"""
CLIMB = """
Em    | E4 G4 B4 E5:3 -:2
F     | F4 A4 C5 F5:3 -:2
F#dim | F#4 A4 C5 F#5:3 -:2
Gm    | G4 Bb4 D5 G5:3 -:2
Am    | A5 E5 C5 A5 E5 C5 A5 G5
C7    | Bb5 G5 E5 Bb5 G5 E5 Bb5 G5
B     | B5:3 B5:3 B5:2
B7    | A5 G5 F#5 D#5 C5 B4 B4 D#5
"""

BASS = Part(wire, -3, "octave root root octave root root octave fifth", "B1", reverb=0.2)
DRUMS = [
    Part(drum, -6, "B1:3 B1:3 B1:2", reverb=0.3),
    Part(snare, -13, "-:3 G3:3 G3:2 -:3 G3:3 G3:0.5 G3:0.5 G3"),
    Part(shaker, -21, "C4"),
]
BAND = [Part(fiddle, 0), BASS, Part(organ, -7, "chord:2 - chord:2 - chord -", "G3"), *DRUMS]
DOUBLED = [*BAND, Part(brass, -6, octaves=-1)]
HALF_TIME = [
    Part(brass, 0),
    Part(organ, -4, "root:8", "B1", reverb=0.3),
    Part(organ, -10, "chord:8", "E3"),
    Part(pizzicato, -8, "octave fifth root octave fifth root tenth fifth", "E4"),
    Part(drum, -8, "B1:6 E2 E2"),
]

SCORE = Score(
    tempo=168,
    quavers_a_bar=8,
    strong=(0, 3, 6),
    room=1.2,
    sections=[
        Section(OPENING + QUESTION, BAND),
        Section(OPENING + ANSWER, DOUBLED),
        Section(LOOMING, HALF_TIME),
        Section(CLIMB, BAND),
        Section(OPENING + ANSWER, DOUBLED),
    ],
)
