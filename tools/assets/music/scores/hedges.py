"""A moonlit waltz in A minor for celesta, with a flute's turn in the major."""

from music.instruments import celesta, flute, harp, pizzicato, strings, upright
from music.notation import Part, Score, Section

WALTZ = """
Am    | E5:3 B4 C5:2
Am    | A4:2 C5:2 E5:2
D     | F#5:3 E5 D5:2
D     | A4:4 -:2
F     | F5:3 G5 A5:2
C     | G5:2 E5:2 C5:2
Dm    | D5:3 E5 F5:2
E     | B4:4 -:2

Am    | E5:3 B4 C5:2
Am    | A4:2 E5:2 A5:2
G     | B5:3 A5 G5:2
C     | E5:4 G5:2
Dm    | F5:3 E5 D5:2
Am    | C5:2 E5:2 A4:2
E7    | B4:3 A4 G#4:2
Am    | A4:4 -:2
"""
CLEARING = """
F     | A4 C5 F5 G5 A5:2
G     | G5:4 D5:2
Em    | G4 B4 E5 F5 G5:2
Am    | E5:4 C5:2
Dm    | F5 E5 D5 E5 F5 A5
G     | B5:3 A5 G5:2
C     | C6:4 G5:2
C7    | E5:4 -:2

F     | A4 C5 F5 G5 A5:2
Fm    | Ab5:4 F5:2
C     | E5 D5 C5 E5 G5:2
A7    | G5:3 E5 C#5:2
Dm    | D5:2 F5:2 A5:2
Bb    | Bb5:3 F5 D5:2
Esus  | E5:4 A4:2
E     | G#4:2 B4:2 D5:2
"""

BASS = Part(upright, -4, "root:6", "E2", reverb=0.4)
BAND = [Part(celesta, 0), BASS, Part(pizzicato, -11, "-:2 chord:2 chord:2", "G3")]
FLOWING = [
    Part(flute, -1),
    BASS,
    Part(harp, -8, "- fifth octave tenth octave fifth", "E3"),
    Part(strings, -11, "chord:6", "G3"),
]
DUET = [
    *BAND,
    Part(flute, -7, octaves=-1),
    Part(celesta, -16, "-:9 fifth octave tenth", "E5", reverb=2),
]

SCORE = Score(
    tempo=144,
    quavers_a_bar=6,
    strong=(0,),
    room=2.6,
    sections=[Section(WALTZ, BAND), Section(CLEARING, FLOWING), Section(WALTZ, DUET)],
)
