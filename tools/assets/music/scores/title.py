"""Setting out, in D major: a horn over a harp, then a flute that strays into the minor."""

from music.instruments import drum, flute, harp, horn, strings
from music.notation import Part, Score, Section

OPENING = """
D     | A4:3 D5 F#5:2 E5 D5
C     | E5:3 D5 C5:2 G4:2
G     | B4:3 A4 G4:2 B4 D5
"""
QUESTION = """
D     | A4:6 -:2
Bm    | B4:3 D5 F#5:2 E5 D5
G     | G5:3 F#5 D5:2 B4:2
Em    | E5:2 F#5 E5 B4:2 D5:2
A     | C#5:6 -:2
"""
ANSWER = """
Bm    | F#5:6 -:2
G     | G5:3 F#5 D5:2 B4:2
D Bm  | A4:2 F#5:2 D5:3 B4
Em A  | G4 B4 E5:2 E5 D5 C#5:2
D     | D5:6 -:2
"""
BELOW = """
Bb    | -:2 F5 G5 F5:2 D5:2
F     | C5:2 F5:2 A5:4
Gm    | -:2 G5 A5 Bb5:2 G5:2
Dm    | A5:3 G5 F5:4
Bb    | -:2 F5 G5 Bb5:2 D6:2
C     | C6:3 Bb5 G5:2 E5:2
Asus  | D5:2 E5:2 A5:3 G5
A     | E5:4 C#5:2 -:2
"""

BAND = [
    Part(horn, 0, octaves=-1),
    Part(harp, -6, "root fifth octave tenth octave fifth tenth fifth", "G3"),
    Part(strings, -6, "root:4 root:4", "C2", reverb=0.3),
]
TUTTI = [
    *BAND,
    Part(flute, -5),
    Part(strings, -10, "chord:4 chord:4", "F#3"),
    Part(drum, -13, "root:4 -:3 root root:4 root:4", "C2"),
]
HUSHED = [
    Part(flute, -1.5),
    Part(harp, -8, "root fifth octave tenth:5", "F3"),
    Part(strings, -7, "chord:8", "A3"),
    Part(strings, -6, "root:8", "C2", reverb=0.3),
]

SCORE = Score(
    tempo=90,
    quavers_a_bar=8,
    strong=(0, 4),
    room=2.2,
    sections=[
        Section(OPENING + QUESTION, BAND),
        Section(OPENING + ANSWER, TUTTI),
        Section(BELOW, HUSHED),
    ],
)
