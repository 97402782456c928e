"""On tiptoe, in a swung G minor: a lute among the drips, then a clarinet that sidles in."""

from music.instruments import clarinet, drip, lute, pizzicato, shaker, upright
from music.notation import Part, Score, Section

OPENING = """
Gm    | G4 - Bb4 C#5 D5:2 - Bb4
Gm    | G4 - D4 F#4 G4:2 -:2
Cm    | C5 - Eb5 F#5 G5:2 - Eb5
D7    | D5 C#5 C5 - A4:2 -:2
"""
QUESTION = """
Gm    | G4 - Bb4 C#5 D5:2 - G5
Eb    | G5 F5 Eb5 - Bb4:2 - G4
A7    | A4 - C#5 E5 G5 - E5 Eb5
D     | D5:2 -:2 D4 - E4 F#4
"""
ANSWER = """
Gm G7 | Bb4 - D5 G5 F5:2 D5 B4
Cm    | C5 D5 Eb5 - G5:2 - Eb5
Gm D7 | D5 - Bb4 G4 A4 C5 F#4:2
Gm    | G4:2 -:2 G3 -:3
"""
SIDLING = """
Eb    | Bb4:3 A4 Bb4:2 G4:2
Bb    | F4:3 E4 F4:2 D4:2
Cm    | Eb4:2 G4:2 C5:3 Bb4
F7    | A4:6 -:2
Bb    | D5:3 C#5 D5:2 Bb4:2
Eb    | G4:2 Bb4:2 Eb5:3 D5
Ab    | C5:3 Bb4 Ab4:2 Eb4:2
D7    | F#4:2 A4:2 D4:2 -:2
"""

DRIPS = Part(drip, -19, "-:7 octave -:6 fifth root -:11 tenth -:4", "G5", reverb=3)
BRUSH = Part(shaker, -24, "-:2 C4:2 -:2 C4 C4")
BAND = [
    Part(lute, 0),
    Part(upright, -2, "root:3 - root:2 fifth:2", "C2", reverb=0.3),
    Part(pizzicato, -10, "-:2 chord:2", "G3"),
    DRIPS,
]
WALKING = [
    Part(clarinet, 0),
    Part(upright, -2, "root:2 third:2 fifth:2 third:2", "C2", reverb=0.3),
    Part(lute, -10, "- fifth octave:2 - tenth octave:2", "D3"),
    BRUSH,
    DRIPS,
]

SCORE = Score(
    tempo=104,
    quavers_a_bar=8,
    strong=(0, 4),
    room=1.9,
    swing=0.24,
    sections=[
        Section(OPENING + QUESTION, BAND),
        Section(OPENING + ANSWER, [*BAND, BRUSH, Part(clarinet, -10, "third:3 -", "C3")]),
        Section(SIDLING, WALKING),
    ],
)
