"""The pixel font: seven rows above the baseline and two below, ten to the em.

ASCII is drawn here, and font_glyphs.py adds the rest to the TrueType file.
"""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program
from PIL import Image

from font_glyphs import BOTTOM_ROW, TOP_ROW, Glyph, features, name, repertoire

# A letter, then its rows from the top. A leading digit skips that many empty rows.
DRAWINGS = r"""
A .###. #...# #...# ##### #...# #...# #...#
B ####. #...# #...# ####. #...# #...# ####.
C .###. #...# #.... #.... #.... #...# .###.
D ####. #...# #...# #...# #...# #...# ####.
E ##### #.... #.... ####. #.... #.... #####
F ##### #.... #.... ####. #.... #.... #....
G .###. #...# #.... #..## #...# #...# .####
H #...# #...# #...# ##### #...# #...# #...#
I ### .#. .#. .#. .#. .#. ###
J ..### ....# ....# ....# #...# #...# .###.
K #...# #..#. #.#.. ###.. #..#. #...# #...#
L #... #... #... #... #... #... ####
M #.....# ##...## #.#.#.# #..#..# #.....# #.....# #.....#
N #...# ##..# ##..# #.#.# #..## #..## #...#
O .###. #...# #...# #...# #...# #...# .###.
P ####. #...# #...# #...# ####. #.... #....
Q .###. #...# #...# #...# #...# #..#. .##.#
R ####. #...# #...# #...# ####. #..#. #...#
S .#### #.... #.... .###. ....# ....# ####.
T ##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..
U #...# #...# #...# #...# #...# #...# .###.
V #...# #...# #...# #...# .#.#. .#.#. ..#..
W #.....# #.....# #..#..# #..#..# #..#..# #..#..# .##.##.
X #...# #...# .#.#. ..#.. .#.#. #...# #...#
Y #...# #...# #...# .###. ..#.. ..#.. ..#..
Z ##### ....# ...#. ..#.. .#... #.... #####
a 2 .##. ...# .### #..# .###
b #... #... ###. #..# #..# #..# ###.
c 2 .### #... #... #... .###
d ...# ...# .### #..# #..# #..# .###
e 2 .##. #..# #### #... .###
f ..## .#.. ###. .#.. .#.. .#.. .#..
g 2 .### #..# #..# #..# .### ...# .##.
h #... #... ###. #..# #..# #..# #..#
i # . # # # # #
j .# .. .# .# .# .# .# .# #.
k #... #... #..# #.#. ##.. #.#. #..#
l #. #. #. #. #. #. .#
m 2 ####. #.#.# #.#.# #.#.# #.#.#
n 2 ###. #..# #..# #..# #..#
o 2 .##. #..# #..# #..# .##.
p 2 ###. #..# #..# #..# ###. #... #...
q 2 .### #..# #..# #..# .### ...# ...#
r 2 #.## ##.. #... #... #...
s 2 .### #... .##. ...# ###.
t 1 .#. ### .#. .#. .#. ..#
u 2 #..# #..# #..# #..# .###
v 2 #...# #...# .#.#. .#.#. ..#..
w 2 #...# #...# #.#.# #.#.# .#.#.
x 2 #...# .#.#. ..#.. .#.#. #...#
y 2 #..# #..# #..# #..# .### ...# .##.
z 2 #### ...# .##. #... ####
0 .###. #...# #...# #.#.# #...# #...# .###.
1 ..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.
2 .###. #...# ....# ..##. .#... #.... #####
3 ####. ....# ....# .###. ....# ....# ####.
4 #..#. #..#. #..#. #..#. ##### ...#. ...#.
5 ##### #.... ####. ....# ....# ....# ####.
6 .###. #.... #.... ####. #...# #...# .###.
7 ##### ....# ...#. ...#. ..#.. ..#.. ..#..
8 .###. #...# #...# .###. #...# #...# .###.
9 .###. #...# #...# .#### ....# ....# .###.
! # # # # # . #
" #.# #.#
# 1 .#.#. ##### .#.#. ##### .#.#.
$ ..#.. .#### #.#.. .###. ..#.# ####. ..#..
% ##..# ##..# ...#. ..#.. .#... #..## #..##
& .##.. #..#. #..#. .##.. #.#.# #..#. .##.#
' # #
( .# #. #. #. #. #. #. .#
) #. .# .# .# .# .# .# #.
* 1 #.# .#. #.#
+ 1 ..#.. ..#.. ##### ..#.. ..#..
, 6 .# .# #.
- 4 ###
. 6 #
/ ..# ..# .#. .#. .#. #.. #..
: 2 # . . . #
; 2 .# .. .. .. .# .# #.
< 1 ..# .#. #.. .#. ..#
= 2 #### .... ####
> 1 #.. .#. ..# .#. #..
? .###. #...# ....# ..##. ..#.. ..... ..#..
@ .####. #....# #.##.# #.##.# #.###. #..... .####.
[ ## #. #. #. #. #. #. ##
\ #.. #.. .#. .#. .#. ..# ..#
] ## .# .# .# .# .# .# ##
^ .#. #.#
_ 7 ####
` #. .#
{ ..# .#. .#. #.. .#. .#. .#. ..#
| # # # # # # # #
} #.. .#. .#. ..# .#. .#. .#. #..
~ 2 .##.# #..#.
× 3 #.# .#. #.#
· 3 #
… 6 #.#.#
"""
UNKNOWN = "#### #..# #..# #..# #..# #..# ####".split()
UNIT = 100


def parse(line):
    letter, *rows = line.split()
    if rows[0].isdigit():
        rows = ["." * len(rows[1])] * int(rows[0]) + rows[1:]
    return letter, rows


GLYPHS = {" ": [".."], **dict(map(parse, DRAWINGS.strip().splitlines()))}


def pixels(rows):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]


def sheet():
    """Printable ASCII in one row of cells 8 pixels wide, for labels drawn outside the game."""
    image = Image.new("RGBA", (95 * 8, 10))
    for index in range(95):
        for x, y in pixels(GLYPHS[chr(32 + index)]):
            image.putpixel((index * 8 + x, y), (244, 238, 224, 255))
    return image


def truetype():
    glyphs = repertoire(GLYPHS)
    shapes = {".notdef": Glyph.from_rows(UNKNOWN), **{name(letter): glyph for letter, glyph in glyphs.items()}}

    def outline(glyph):
        pen = TTGlyphPen(None)
        for x, y in sorted(glyph.pixels, key=lambda pixel: pixel[::-1]):
            left, bottom = x * UNIT, (6 - y) * UNIT
            pen.moveTo((left, bottom))
            for corner in [(left, bottom + UNIT), (left + UNIT, bottom + UNIT), (left + UNIT, bottom)]:
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph()

    def metrics(glyph):
        return glyph.advance * UNIT, min((x for x, _ in glyph.pixels), default=0) * UNIT

    builder = FontBuilder(10 * UNIT, isTTF=True)
    # Fixed dates keep the file the same from one run to the next.
    builder.updateHead(created=0xE0000000, modified=0xE0000000)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({ord(letter): name(letter) for letter in glyphs})
    builder.setupGlyf({key: outline(glyph) for key, glyph in shapes.items()})
    builder.setupHorizontalMetrics({key: metrics(glyph) for key, glyph in shapes.items()})
    builder.setupHorizontalHeader(ascent=8 * UNIT, descent=-2 * UNIT)
    builder.setupNameTable({"familyName": "Deepwarren", "styleName": "Regular"})
    # Windows clips to its own ascent and descent, so these take in the accents.
    clip = {"usWinAscent": (7 - TOP_ROW) * UNIT, "usWinDescent": (BOTTOM_ROW - 6) * UNIT}
    builder.setupOS2(sTypoAscender=8 * UNIT, sTypoDescender=-2 * UNIT, **clip)
    builder.addOpenTypeFeatures(features(glyphs, UNIT))
    builder.setupPost()
    # A font with no hinting program is hinted by guesswork, which moves edges off the pixels.
    # This one changes nothing, and has the eight bytes that FreeType needs to count it.
    prep = builder.font["prep"] = newTable("prep")
    prep.program = Program()
    prep.program.fromAssembly(["SVTCA[0]"] * 8)
    return builder
