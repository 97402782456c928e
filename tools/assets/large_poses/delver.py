"""The Delver trudges, hauls its pick back, brings it down, and collapses into a pile of bones."""

from monsters import DELVER, DELVER_LEGS, PICK, PICK_RAISED
from posing import Frame, Part, Strips, moved, remains, resized, spray, strips
from sketch import recoloured

from .motion import smear
from .rig import at, fused, lying, tinted

ROWS = DELVER.split()
HELMET, SKULL, TORSO = (" ".join(ROWS[a:b]) for a, b in ((0, 4), (4, 9), (9, 12)))
SKULL_YELLING = ".mwwwwww. .mwkkwkk. .mwkcwkc. ..mwwwww. .PPkwkwk. .PPkkkkk. ...mwmww."
SKULL_BARE = ".mwwww. mwwwwww mwkkwkk mwkkwkk .mwwwww ..wkwkw"
STRIDES = [".m.....w. NN.....NN", DELVER_LEGS[0], DELVER_LEGS[1], "..m..wN.. ..NN....."]
BRACED = ".m......w. NNN.....NN"
PICK_BEHIND = """
    ...ww.....
    ..wm......
    .wm.......
    .wnnnnnnww
    .wm.....w.
    ..wm......
    ...w......
    """
PICK_LEVEL = """
    .......ww..
    ........mw.
    .........mw
    wwnnnnnnnnw
    .w.......mw
    ........mw.
    .......ww..
    """
PICK_PLANTED = """
    ww.......
    wnn....w.
    ..nn...mw
    ...nn..mw
    ....nnmw.
    .....mww.
    ..wwmww..
    """
RIBS = "w.w.w wmwmw m.m.m"
RAGS = "..PPp..P. PPPPPPpPP"
BONES = ["w..w wwww", "w m w", "ww. .mw"]
SPARKS = ["y", "w", "yw", "w", "y"]


def skeleton(legs: str, left: int, lean: int = 0, drop: int = 0, skull: str = SKULL) -> Part:
    """The whole figure, with its head `lean` pixels ahead and `drop` pixels low."""
    head = HELMET + " " + skull
    return fused(
        [
            Part(legs, left),
            Part(TORSO, left + int(lean / 2), 2 - drop // 2),
            Part(head, left + lean, 14 - drop - len(head.split())),
        ]
    )


def angry(part: Part) -> Frame:
    return tinted([part], c="r", t="R")


def rattled(gap: int) -> Frame:
    return [
        fused([Part(BRACED, 0), Part(TORSO, 0, 2)]),
        at(PICK, 12, 7 + gap, 15 * gap),
        Part(SKULL_BARE, 1 - gap // 2, 4 + gap),
        at(HELMET, 4 - gap // 2, 11 + 2 * gap, -8 * gap),
    ]


def pictures() -> Strips:
    dark_helmet = recoloured(HELMET, c="D", t="D", w="M")
    pile = [Part(RAGS, 2), Part(RIBS, 3, 1), Part(BONES[0], 7)]
    strewn = [
        *pile,
        Part("NnnnN", 14),
        lying(resized(dark_helmet, 7, 3), -1),
        Part(resized(SKULL_BARE, 6, 5), 10),
    ]
    return strips(
        "delver",
        16,
        walk=[
            [skeleton(legs, 1, step % 2, drop), Part(PICK, 10 + (step == 1), lift)]
            for step, (legs, drop, lift) in enumerate(
                zip(STRIDES, (1, 0, 1, 0), (1, 2, 1, 3), strict=True)
            )
        ],
        windup=[
            [*angry(skeleton(STRIDES[1], 1, 0, 1)), Part(PICK, 10, 7)],
            [*angry(skeleton(BRACED, 3, -1)), Part(PICK_RAISED, -3, 7)],
            [*angry(skeleton(BRACED, 3, -2, 1, SKULL_YELLING)), Part(PICK_BEHIND, -7, 4)],
        ],
        strike=[
            [
                smear((8, 7), 14, -50, 95, 4, "wm"),
                *angry(skeleton(BRACED, 1, 2, 0, SKULL_YELLING)),
                Part(PICK_LEVEL, 10, 2),
            ],
            [
                *angry(skeleton(BRACED, 2, 3, 2)),
                Part(PICK_PLANTED, 11),
                *spray(SPARKS, 17, 4, 8, 0.4),
            ],
            [skeleton(BRACED, 1, 2, 1), *moved([Part(PICK_PLANTED, 11)], -1)],
        ],
        hurt=[rattled(2), rattled(1)],
        death=[
            rattled(2),
            [
                Part(BRACED, 1),
                Part(TORSO, 1, 3),
                at(PICK, 15, 11, 70),
                Part(SKULL_BARE, 3, 9),
                at(HELMET, 2, 19, -35),
            ],
            [
                Part(RAGS, 2),
                Part(RIBS, 3, 4),
                at(PICK, 16, 6, 140),
                Part(SKULL_BARE, 6, 12),
                at(dark_helmet, -1, 18, -90),
                *spray(BONES[1:3], 6, 6, 11, 0.55, outline=True),
            ],
            [
                *pile,
                Part("NnnnN", 14),
                Part("wm. .mw", 17, 4),
                at(SKULL_BARE, 11, 6, 90),
                at(dark_helmet, -1, 9, 180),
            ],
            [*strewn[:-1], Part(SKULL_BARE, 9, 3)],
            strewn,
            remains(strewn),
        ],
    )
