"""What a fight leaves on a tile: fire, water and the hero's own mines."""

from PIL import Image
from polar import sheer
from sketch import centred, layered, part, recoloured

TALL_FLAME = [
    "...r.. ...r.. ..rr.. ..ror. .roor. .royor royyor roywyr roywor .ryyr.",
    "..r... ...... .rr... .ror.. .roor. rooor. royyor rywyor rowwor .ryyr.",
    "...... ...... ..r... ..rr.r .ror.r .roorr royyor roywor rywwyr .ryyr.",
    "...... ....r. ...rr. ..ror. r.ror. rroyor royyor rowyor rowwor .ryyr.",
]
SHORT_FLAME = [
    "..r.. ..rr. .ror. royor rywyr .ryr.",
    ".r... .rr.. .ror. royr. rywor .ryr.",
    "..o.. ..... ..r.. .ror. royor .ryr.",
    "...r. ..rr. .roor .ryor rowyr .ryr.",
]
PUDDLE = """
    ......BBBBB.....
    ...BBBtttttBB...
    ..BtttbbbbbttB..
    .BtbbbbbbbbbbtB.
    .BbbbbbbbbbbbbB.
    ..BbbbbbbbbbbbtB
    .Btbbbbbbbbbbbbc
    Btbbbbbbbbbbbbbc
    Bbbbbbbbbbbbbbc.
    cbbbbbbbbbbbbc..
    .cbbbbbbbbbbbc..
    ..ccbbbbbbbbc...
    ....ccbbbccc..B.
    ......ccc....cc.
    """
RIPPLES = [
    """
    .www......
    w.........
    ..........
    .....ccc..
    ....c...c.
    .....ccc..
    """,
    """
    ..www.....
    ..........
    ....cc.cc.
    ...c.....c
    ...c..w..c
    ...c.....c
    ....cc.cc.
    """,
]
MINE = """
    ....tt....
    ...mttM...
    .mwwmmmmM.
    mwmmmmmmMM
    bbwbbwbbwB
    .BBBBBBBB.
    """
MINE_RAYS = "...cc... c......c .c....c."


def flames(frame: int) -> Image.Image:
    """Three tongues out of step with each other, leaving a burning monster's face clear."""
    return layered(
        part(SHORT_FLAME[(frame + 1) % 4], 6, 0, outline=False),
        part(TALL_FLAME[frame], 0, 5, outline=False),
        part(TALL_FLAME[(frame + 2) % 4], 10, 4, outline=False),
        part(SHORT_FLAME[(frame + 3) % 4], 6, 10, outline=False),
    )


def pictures() -> dict[str, list[Image.Image]]:
    water = sheer(part(PUDDLE, 0, 1, outline=False), 0.62)
    lit = centred(recoloured(MINE, t="w"))
    return {
        "flames": [flames(frame) for frame in range(4)],
        "puddle": [
            layered(water, sheer(part(ripple, 3, 5, outline=False), 0.85)) for ripple in RIPPLES
        ],
        "trap-mine": [
            centred(recoloured(MINE, t="B")),
            layered(lit, part(MINE_RAYS, 4, 2, outline=False)),
        ],
    }
