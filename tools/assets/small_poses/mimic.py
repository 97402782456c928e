"""The mimic stamps along, throws its lid wide, snaps it shut, and falls apart into planks."""

from cellar_monsters import (
    MIMIC_BOX,
    MIMIC_LEGS,
    MIMIC_LID,
    MIMIC_LID_RAISED,
    MIMIC_MAW,
    MIMIC_MOUTH,
    TONGUE_LASHING,
    TONGUES,
)
from figures import tilted, upturned
from posing import Frame, Part, Strips, bare, moved, remains, spray, strips, turned
from sketch import recoloured

UPPER_TEETH, *_, LOWER_TEETH = MIMIC_MOUTH.split()
LID_WINCING = """
    .nYnnnnnnYn.
    nnYkknnnkkYn
    nnYnnknknnYn
    NNYkkNNNkkYN
    YYYYYYYYYYYY
    """
LID_THROWN_BACK = """
    ....nnYY..
    ...nnNYY..
    ..YYYYY...
    ..nkyrY...
    .nnkyYY...
    .nnkkY....
    .nnnNY....
    nnkyrY....
    nnkyYY....
    nnkkY.....
    YYYYY.....
    nnNNY.....
    .nNYY.....
    """
MAW_WIDE = """
    ...www........
    ...vww........
    ..vvv.........
    ..wwwv........
    .vwwvv........
    .vvvvvv.......
    .wwwvvv.......
    .wwvvvvv......
    vvvkkvvv......
    wwkkkkvvv.....
    vkkkkkvvvv..w.
    vkwvvwvvwv.ww.
    kwwvwwvwwvwww.
    """
TEETH_CLENCHED = "kwwkwwkwwkww wkwwkwwkwwkw"
TONGUE_CURLED = """
    ....iii.
    ...irrri
    ...rR.rr
    ...rr...
    ....rri.
    ....Rri.
    ..iirrR.
    rrrrRR..
    """
TONGUE_LIMP = "rri..... Rrri.... ..rr.... ..rri... ..Rrriii ...RRrrR"
TONGUE_DEAD = "..rrri.. RRRRrrrR"
LEGS = [
    MIMIC_LEGS[0],
    "...rR....rR.... ...rR.....rRR.. ...rR....wRRww. ..wRRww........",
    MIMIC_LEGS[1],
    "...rR....rR.... ..rRR....rR.... .wRRww...rR.... ........wRRww..",
]
LEGS_CROUCHED = "rrR.......rrR.. wRRww.....wRRww"
LEGS_LEAPING = "......rR....rR ....rrR...rrR. ..rrR....wRw.. wRRw.......... .w............"
LEGS_SPLAYED = "w..................w wRrrr..........rrrRw"
BOX_SPLIT = """
    YYY..yyY..YYYY
    nnYn.ykky.nYnn
    .nYnn.yy.nnYn.
    .NYNN.NN.NNYN.
    .NYNNN.N.NNYN.
    """
WRECK = """
    .....nn.........nN....
    ...nnnN.w..w..nnNN....
    .nnNNvvvwvvwvnNN.nnnN.
    NNNkNNNNkNnnnNNNkNNNNN
    """
SPLINTERS = ["nnN", "w w", "n. .N", "YY", "w", ".n N.", "nnnN"]
SNAP = "..w.. .w... ..... .www. ..... .w... ..w.."


def chest(lid: str = MIMIC_LID, mouth: str = MIMIC_MOUTH) -> str:
    return f"{lid} {mouth} {MIMIC_BOX}"


def stamping(step: int) -> Frame:
    """The lid drops and the tongue swings as each foot is raised."""
    lift = len(LEGS[step].split())
    mouth = f"{UPPER_TEETH} {LOWER_TEETH}" if step % 2 else MIMIC_MOUTH
    return [
        Part(LEGS[step], 4),
        Part(chest(mouth=mouth), 5, lift),
        Part(TONGUES[step // 2], 14, lift + 1 + step // 2),
    ]


def gaping(left: int, lift: int) -> Frame:
    parts = [Part(MIMIC_MAW + MIMIC_BOX, 0), Part(MIMIC_LID_RAISED, 0, 10), bare(MIMIC_MAW, 0, 5)]
    return moved(parts, left, lift)


def pictures() -> Strips:
    wide_open = [
        Part(MIMIC_BOX, 4, 2),
        Part(MAW_WIDE, 3, 7),
        Part(LID_THROWN_BACK, -2, 7),
        bare(MAW_WIDE, 3, 7),
    ]
    shut = chest(mouth=TEETH_CLENCHED)
    jolted = [
        Part(LEGS[1], 3),
        Part(MIMIC_MOUTH + MIMIC_BOX, 4, 4),
        Part(tilted(LID_WINCING, 2), 2, 14),
        Part(TONGUE_CURLED, 12, 10),
    ]
    lid = recoloured(LID_WINCING, k="H") + " .w.ww.ww.ww."
    return strips(
        "mimic",
        24,
        walk=[stamping(step) for step in range(4)],
        windup=[
            [Part(LEGS_CROUCHED, 4), Part(shut, 5, 2)],
            [Part(MIMIC_LEGS[0], 3), *gaping(4, 4), Part(TONGUES[1], 12, 7)],
            [Part(LEGS_CROUCHED, 3), *wide_open, Part(TONGUE_CURLED, 8, 9)],
        ],
        strike=[
            [Part(LEGS_LEAPING, -1), *gaping(6, 5), Part(TONGUE_LASHING, 12, 11)],
            [Part(LEGS_LEAPING, 0, 2), *moved(wide_open, 4, 4), Part(TONGUE_LASHING, 12, 12)],
            [Part(LEGS_LEAPING, 2, 1), Part(shut, 9, 5), bare(SNAP, 22, 8)],
            [Part(LEGS_CROUCHED, 6), Part(shut, 7, 2), Part(TONGUES[0], 16, 1)],
        ],
        hurt=[jolted, [Part(LEGS[2], 4), Part(chest(LID_WINCING, TEETH_CLENCHED), 4, 3)]],
        death=[
            jolted,
            [
                Part(LEGS[0], 4),
                Part(LOWER_TEETH + MIMIC_BOX, 5, 4),
                Part(TONGUE_CURLED, 8, 10),
                Part(tilted(lid, 4), 0, 18),
                *spray(SPLINTERS, 12, 12, 14, 0.2, outline=True),
            ],
            [
                Part(LEGS_CROUCHED, 4),
                Part(LOWER_TEETH + MIMIC_BOX, 5, 2),
                Part(TONGUE_LASHING, 9, 8),
                Part(turned(lid, -90), -1, 17),
                *spray(SPLINTERS, 12, 12, 14, 0.45, outline=True),
            ],
            [
                Part(LEGS_SPLAYED, 1),
                Part(BOX_SPLIT, 4),
                Part(TONGUE_LIMP, 14),
                Part(upturned(lid), -3, 9),
                *spray(SPLINTERS, 12, 12, 14, 0.75, outline=True),
            ],
            [Part(upturned(lid), -3), Part(BOX_SPLIT, 8), Part(TONGUE_LIMP, 18)],
            [Part(WRECK, 0), Part(TONGUE_DEAD, 18), *spray(["uu UU"] * 5, 12, 3, 12, 0.85)],
            remains([Part(WRECK, 0), Part(TONGUE_DEAD, 18)]),
        ],
    )
