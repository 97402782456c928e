"""A work song in C minor: low brass over anvils, then a marimba down a side gallery."""

from music.instruments import anvil, brass, drum, horn, marimba, shaker, wire
from music.notation import Part, Score, Section

OPENING = """
Cm    | C3:2 - C3 G3:2 F3 G3
Cm    | Eb3:3 D3 C3:2 -:2
Db    | Db3:2 - Db3 Ab3:2 G3 F3
Cm    | G3:6 -:2
"""
QUESTION = """
Fm    | F3:2 - F3 C4:2 Bb3 C4
Cm    | G3:3 F3 Eb3:2 G3:2
Ab    | Ab3:2 G3 F3 Eb3:2 C3:2
G     | D3:6 -:2
"""
ANSWER = """
Fm    | F3:2 - Ab3 C4:2 D4 Eb4
Ab    | Eb4:3 C4 Ab3:2 G3:2
Db G  | F3:2 Ab3:2 G3:2 B3:2
Cm    | C4:4 C3:2 -:2
"""
GALLERY = """
Ab    | C5 C5 Ab4 C5 Eb5:2 C5 Ab4
Bb    | D5 D5 Bb4 F4 Bb4:2 -:2
Gm    | Bb4 Bb4 G4 Bb4 D5:2 Bb4 G4
Cm    | C5 C5 G4 Eb4 G4:2 -:2
Fm    | Ab4 G4 F4 Ab4 C5:2 Ab4 C5
Db    | Db5 C5 Db5 Eb5 F5:2 Db5 Ab4
Gsus  | G4 G4 C5 G4 D5:2 C5:2
G     | B4:2 G4 F4 D4:2 B3:2
"""

BAND = [
    Part(brass, 0),
    Part(wire, -3, "root root octave root root root:0.5 root:0.5 octave root", "G1", reverb=0.2),
    Part(drum, -6, "C2:3 C2 C2:4 C2:3 C2 C2:2 G2 G2", reverb=0.5),
    Part(anvil, -12, "-:2 C5:4 C5:2 -:2 C5:4 C5 G5", reverb=1.5),
]
FULL_SHIFT = [
    *BAND,
    Part(horn, -6, octaves=1),
    Part(marimba, -11, "- chord", "G3"),
    Part(shaker, -22, "C4"),
]
DISTANT = [
    Part(marimba, -1),
    Part(horn, -6, "chord:8", "Eb3"),
    Part(wire, -3, "root:2 root root", "G1", reverb=0.2),
    Part(drum, -8, "C2:4", reverb=0.5),
    Part(anvil, -18, "-:6 G5 G5", reverb=3),
]

SCORE = Score(
    tempo=116,
    quavers_a_bar=8,
    strong=(0, 4),
    room=1.6,
    sections=[
        Section(OPENING + QUESTION, BAND),
        Section(OPENING + ANSWER, FULL_SHIFT),
        Section(GALLERY, DISTANT),
    ],
)
