"""The stone worm, which rears out of a ring of rubble with crystals along its back."""

import math

from canvas import chance
from large_poses.motion import dust, ring, smear
from large_poses.rig import Point, at, lying, swung_point, tinted
from posing import Frame, Part, Strips, remains, spray
from sketch import recoloured

from .forms import ball, creature, disc, eased, glow, put, shade, stars

CRYSTAL = """
    ..w..
    ..w..
    .wwc.
    .wcct
    wwcct
    wcctt
    wcctB
    wcttB
    cctBB
    cttBB
    .ttB.
    """
SMALL_CRYSTAL = "..w. .wpP .wpP wwpP wppP ppPP ppPP .PP."
BOULDERS = [
    "..uuuU.. .uuUUUx. uuUUUUxx uUUxUxxd UxxxxxdD",
    ".uuU.. uuUUx. uUUxxx Uxxxdd",
    "..hhn.. .hhnnN. hnnnnNN nnNNNNH",
]
STONES = ["uU Ux", ".uU uUx Uxx", "hn nN", "wc ct", ".uU uUx Uxx", "uU Ux"]
EYE = "kkkk. kyywk koyyk .kkk."
BROW = ".mmmmma.. mmaDaaama aMMMDaaMM ....MMMD."
FISSURES = "dd..... .mdd... ..mmd.d ...ddd. ..dm.md"
SEGMENTS = 6


def rubble(shake: int = 0) -> tuple[Frame, Frame]:
    """The back and the front of the ring. `shake` chooses which boulders hop."""

    def row(places: list[tuple[int, int]]) -> Frame:
        return [
            Part(BOULDERS[index % 3], x, y + (shake > 0 and (index + shake) % 3 == 0))
            for index, (x, y) in enumerate(places)
        ]

    back = [
        disc((23, 5), (18, 4.5), lambda x, y: "H"),
        *row([(8, 6), (31, 7), (3, 4), (35, 4), (25, 8)]),
    ]
    return back, row([(1, 1), (40, 1), (33, 1), (8, 0), (28, 0), (15, 0), (21, 0)])


def segment(centre: Point, radius: float, heading: float, index: int) -> Part:
    """A plate of stone with a paler belly. `heading` is clockwise from straight up."""

    def paint(x: float, y: float) -> str:
        belly, along = swung_point((x, y), -heading, (0, 0))
        darkness = math.hypot(x + 0.35, y - 0.3) / 1.6
        if belly > 0.42:
            return shade("shnN", darkness - 0.2 - 0.35 * along)
        facet = chance("facet", index, round(belly * 3 + along), round(along * 2.5))
        return shade("maaMMDD", darkness + 0.5 * (facet - 0.5) + 0.15 * along)

    return disc(centre, (radius, radius * 0.9), paint)


def maw(centre: Point, gape: float, throat: str, turn: float) -> Frame:
    """A round mouth whose teeth point at its throat."""

    def paint(x: float, y: float) -> str:
        distance = math.hypot(x, y)
        tooth = abs((math.atan2(y, x) / math.tau * 8 + turn) % 1 - 0.5) * 2
        if distance > 0.84:
            return "r" if y - x > -0.3 else "R"
        if distance > 0.4 + 0.62 * tooth:
            return "w" if y > -0.35 else "u"
        return shade(throat, distance / 0.6)

    return [disc(centre, (gape * 0.88, gape), paint)]


def wyrm(
    head: Point = (32, 31),
    bend: Point = (4, 34),
    gape: float = 8.4,
    throat: str = "orvk",
    turn: float = 0,
    eye: str = EYE,
) -> Frame:
    """The body without its rubble, along a curve from the hole that is pulled toward `bend`."""

    def spine(share: float) -> Point:
        return eased([23, 20, bend[0], head[0] - 3], share), eased(
            [4, bend[1] / 2.4, bend[1], head[1]], share
        )

    path = [spine(step / 60) for step in range(61)]
    lengths = [0.0]
    for step in range(60):
        lengths.append(lengths[-1] + math.dist(path[step], path[step + 1]))
    plates, crystals = [], []
    for index in range(SEGMENTS):
        step = next(n for n, far in enumerate(lengths) if far >= lengths[-1] * index / SEGMENTS)
        (x, y), (next_x, next_y) = path[step], path[step + 1]
        heading = math.degrees(math.atan2(next_x - x, next_y - y))
        plates.append(segment((x, y), 9.4 - 0.25 * index, heading, index))
        root = swung_point((x - 11, y), heading, (x, y))
        if index:
            text = CRYSTAL if index % 2 else SMALL_CRYSTAL
            crystals.append(put(text, root, 45 * round((heading - 70) / 45)))
    x, y = head
    return [
        *crystals,
        put(CRYSTAL, (x - 5, y + 11)),
        put(SMALL_CRYSTAL, (x + 2, y + 11)),
        *plates,
        ball(head, (11.2, 10.4), "maaMMDD"),
        put(FISSURES, (x - 5, y - 4), outline=False),
        *maw((x + 5, y - 1), gape, throat, turn),
        put(eye, (x - 5, y + 2), outline=False),
        put(BROW, (x - 4, y + 7)),
    ]


def in_hole(body: Frame, shake: int = 0) -> Frame:
    back, front = rubble(shake)
    return [*back, *body, *front]


def weaving(step: int) -> Frame:
    phase = math.tau * step / 6
    sin, cos = math.sin(phase), math.cos(phase)
    body = wyrm((31 + 2 * sin, 29 + cos), (5 - 3 * sin, 33 - cos), 8.4 + 0.7 * cos, turn=step / 6)
    return in_hole(body, step + 1)


def roaring(head: Point, bend: Point, gape: float = 10.4) -> Frame:
    return tinted(wyrm(head, bend, gape, "wyorv", 0.5), c="w", t="c", B="t", p="i", P="p")


def limp(head: Point, bend: Point) -> Frame:
    return wyrm(head, bend, 6.4, "kkvv", eye=recoloured(EYE, y="D", w="D"))


def death() -> list[Frame]:
    def fallen(radius: float, drop: float) -> Frame:
        """The plates as they come apart, `drop` of the way from the air to the floor."""
        places = [(15, 30, 3), (17, 20, 13), (22, 10, 23), (26, 30, 32)]
        height = radius * 0.6
        plates = [
            segment((x + (end - x) * drop, y + (height - y) * drop**2), radius, 90, end)
            for x, y, end in places
        ]
        head = 43, 22 - (22 - height) * drop
        shards = [lying(CRYSTAL, 8, -45, 2), lying(SMALL_CRYSTAL, 28, 0, round(radius))]
        skull = [ball(head, (radius + 2, radius + 1), "maaMMD")]
        skull += maw((head[0] + 3, head[1]), radius - 1, "kkdd", 0)
        return in_hole([*plates, *skull, *(shards if drop == 1 else [])])

    def chips(age: float) -> Frame:
        return spray(STONES, 24, 32, 28, age, outline=True)

    return [
        in_hole(roaring((22, 42), (8, 28)), 1),
        [*in_hole(roaring((36, 44), (24, 30)), 2), *chips(0.15)],
        [*in_hole(tinted(roaring((20, 40), (4, 24)), D="o", M="r"), 3), *chips(0.35)],
        [*in_hole(limp((35, 27), (8, 36))), *chips(0.55)],
        [*fallen(7.5, 0.45), *chips(0.75)],
        [*fallen(7, 0.9), *dust(1, 0, 14, 34, 49)],
        [*fallen(6.5, 1), *dust(2, -1, 20, 49)],
        remains(fallen(5.5, 1)),
    ]


def pictures() -> Strips:
    slumped = in_hole(limp((34, 13), (6, 34)))
    stunned = [*slumped, glow((16, 15), (5.5, 5.2), "wwctB"), *stars(33, 38)]
    return creature(
        "rock-wyrm",
        48,
        [weaving(0), weaving(3), in_hole(roaring((28, 30), (6, 26)), 1), stunned],
        walk=[weaving(step) for step in range(6)],
        windup=[
            in_hole(wyrm((29, 25), (3, 27), 6.4), 1),
            in_hole(wyrm((25, 35), (3, 30)), 2),
            [*in_hole(roaring((21, 42), (3, 28), 9.4), 3), *dust(0, 1, 46)],
            [*in_hole(roaring((17, 46), (4, 26), 11.4), 1), *dust(1, -1, 48)],
        ],
        strike=[
            [smear((24, 28), 30, -30, 70, 6, "wc"), *in_hole(roaring((37, 33), (14, 44)), 1)],
            [
                smear((26, 22), 29, 0, 110, 6, "wc"),
                *in_hole(roaring((39, 13), (16, 46), 11.4), 2),
                *ring(STONES, (40, 12), 13, 20, outline=True),
            ],
            [
                *in_hole(wyrm((40, 12), (14, 42), 5.4), 3),
                *spray(STONES, 34, 20, 19, 0.6, outline=True),
                *dust(1, 49),
            ],
            [*in_hole(wyrm((36, 22), (8, 38), 7.4)), *dust(2, 49)],
        ],
        hurt=[
            [
                *in_hole(limp((21, 35), (8, 22)), 1),
                *spray(STONES, 32, 34, 20, 0.3, outline=True),
            ],
            [*in_hole(limp((27, 32), (4, 29))), at(STONES[1], 44, 20)],
        ],
        death=death(),
    )
