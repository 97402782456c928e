"""The Colossus stamps, heaves its fists up, slams the floor, and falls apart into stones."""

from colossus import (
    BELT,
    CHEST_PLATE,
    CORE,
    FAR_PAULDRON,
    FIST,
    FIST_RAISED,
    FLAMES,
    HEAD,
    LEG,
    LEG_KNEELING,
    PAULDRON,
    SMOKE,
    STACK,
    TORSO,
    UPPER_ARM,
    cold,
    hot,
)
from figures import upturned
from posing import Frame, Part, Strips, bare, moved, remains, resized, spray, strips
from sketch import recoloured

from .motion import bevelled, broken, burst, dust, scattered, smear
from .rig import at, lying, repainted, swung, tinted

HEAD_ROARING = """
    ..mmmawaaM..
    .mwmaamaMMD.
    mkkaaamMMDkk
    akykkawMDkyk
    UkywykaMkwyk
    uUkkkkkMkkkk
    uUkukukukukd
    uUkoyyyyyokd
    uUkrywwwyrkd
    UUkroyyyorkd
    xUkukukukukd
    xUUUUUUUxxxd
    .xxxxxxxxdd.
    """
HEAD_WINCING = HEAD.replace("UkoykkaMkkyk", "UkkkkkaMkkkk").replace("oywkMkwo", "rookMkor")
BLAZE = "...r... ..ro..r r.oyr.. .royor. .oywyo. roywyor .oywyo."
ERUPTION = """
    .......y.......
    ..y....w....y..
    ...w..ywy..w...
    y..yw.www.wy..y
    .yw.ywwwwwy.wy.
    ..ywwwwwwwwwy..
    oooyywwwwwyyooo
    """
ERUPTION_WIDE = resized(ERUPTION, 30, 15)
EMBER = "..ooo.. .oyyyo. oywwwyo oywwwyo oywwwyo .oyyyo. ..ooo.."
BOULDERS = [
    "..uuuuU... .uuuUUUUx. uuUUUUxUUx uUUUUxUUxx UUUUUUUxxd xUUUUUxxxd .xxxxxxdd.",
    ".uuuU.. uuUUUUx uUUvUxx UUvUxxd .xxxxd.",
    ".uU. uUUx xxxd",
]
# The kind, the left edge and the lift of each boulder in the heap that it leaves.
CAIRN = [
    (0, 17, 7),
    (1, 27, 6),
    (1, 14, 4),
    (0, 21, 0),
    (0, 9, 0),
    (1, 43, 0),
    (2, 18, 0),
    (2, 51, 0),
]
FISSURES = "rr...rooor..........roor...rr ..roo....oyyyywwyyyyo...oor.."
STONES = ["uuU UUx", ".uu. uUUx .xx.", "yo", "uU xx", "yo", ".uu. uUUx .xx.", "oy", "uuU UUx"]
SHOULDERS = (7, 30), (41, 30)
WAIST = (24, 14)


def arm(side: int, degrees: int) -> Frame:
    """The near arm (0) or the far arm (1), swung out from the body."""
    x = SHOULDERS[side][0]
    parts = [Part(UPPER_ARM, x - 4, 20), Part(FIST, x - 6, 9)]
    return swung(parts, -degrees if side else degrees, SHOULDERS[side])


def chest(face: str, head_lift: int = 32, flame: str = FLAMES[0]) -> Frame:
    return [
        Part(STACK, 13, 36),
        at(flame, 15, 42 + len(flame.split()) // 2, outline=False),
        Part(FAR_PAULDRON, 33, 27),
        Part(TORSO, 11, 17),
        Part(BELT, 15, 10),
        Part(CHEST_PLATE, 18, 20),
        Part(PAULDRON, 2, 27),
        Part(face, 20, head_lift),
    ]


def legs(apart: int = 0) -> Frame:
    return [Part(LEG, 13 - apart), Part(LEG, 26 + apart)]


def heated(parts: Frame) -> Frame:
    """The parts with their cracks glowing. The open mouth is white hot already."""
    return [it if it.text == HEAD_ROARING else it._replace(text=hot(it.text)) for it in parts]


def walking(step: int) -> Frame:
    lifts = [0, 0, 0, 0, 3, 5]
    sway, bob = [(-1, -1), (-1, 0), (0, 1), (1, -1), (1, 0), (0, 1)][step]
    swing = [2, 1, -1, -2, -1, 1][step]
    return [
        Part(LEG, 13 + swing, lifts[step]),
        Part(LEG, 26 - swing, lifts[step - 3]),
        *moved(arm(1, 0), sway - 1 + swing // 2, bob + swing + 1),
        *moved(arm(0, 0), sway - swing // 2, bob - swing + 1),
        *moved(chest(HEAD, 32 - (step % 3 == 1), FLAMES[step % 2]), sway, bob),
        *(dust(0, 11 if step == 0 else 38) if step % 3 == 0 else []),
    ]


def heaving(rise: int, gap: int, face: str) -> Frame:
    """Both fists overhead and `gap` pixels from the middle, with the body raised by `rise`."""
    *body, head = chest(face, 29, BLAZE)
    fists = [
        *[at(UPPER_ARM, 24 + side * (gap + 6), 38, -side * (30 - gap)) for side in (-1, 1)],
        *[at(UPPER_ARM, 24 + side * (gap + 3), 43, -side * (30 - gap)) for side in (-1, 1)],
        *[at(FIST_RAISED, 24 + side * gap, 51) for side in (-1, 1)],
    ]
    return heated(
        [*moved(legs(2), 0, max(2 * rise - 1, 0)), *moved([*body[2:], *fists, head], 0, rise)]
    )


def slamming(drop: int, fist_lift: int) -> Frame:
    """Bent `drop` pixels low, with both fists before it."""
    *body, head = chest(HEAD_ROARING, 26, BLAZE)
    stance = tinted([Part(LEG, 5), Part(LEG, 34)], u="U", U="x", x="d", m="M", a="M", M="D")
    reach = (24 - drop + fist_lift + 14) // 2
    return heated(
        [
            *stance,
            *moved([*body, head], 0, -drop),
            at(UPPER_ARM, 11, reach, -35),
            at(UPPER_ARM, 38, reach, 35),
            Part(FIST, 11, fist_lift),
            Part(FIST, 27, fist_lift),
        ]
    )


def reeling(degrees: int, face: str = HEAD_WINCING) -> Frame:
    upper = [*moved(arm(1, 2 * degrees), -2), *moved(arm(0, 0), 1), *chest(face, 33, SMOKE)]
    return [
        Part(LEG, 13),
        lying(LEG, 32, -2 * degrees, degrees // 3),
        *swung(upper, -degrees, WAIST),
    ]


def death() -> list[Frame]:
    kneeling = [Part(LEG_KNEELING, 11), Part(LEG_KNEELING, 28)]
    dead_head = recoloured(HEAD, r="k", o="k", y="k", w="M")
    stones = [
        *[bevelled(stone, "uUx") for stone in broken(Part(TORSO, 11, 11), 7)],
        *broken(Part(FAR_PAULDRON, 33, 19), 8),
        *broken(Part(PAULDRON, 2, 19), 8),
    ]
    fallen_fists = [lying(cold(FIST), 1, 90), lying(cold(FIST), 47, -90)]
    footing = [*tinted(kneeling, r="d"), *fallen_fists]
    flung = burst(stones, (24, 18), 1.35)
    cooled = repainted(flung, cold)
    heap = [
        lying(FAR_PAULDRON, 11, -90),
        *[Part(BOULDERS[kind], left, lift) for kind, left, lift in CAIRN],
        lying(resized(cold(FIST), 9, 11), 0, 90),
    ]
    return [
        [*heated(reeling(7, HEAD_ROARING)), *spray(STONES, 24, 30, 36, 0.25, outline=True)],
        [
            *legs(1),
            *moved(arm(1, 0), 3, -4),
            *moved(arm(0, 0), -3, -2),
            *heated(chest(HEAD_ROARING, 33, BLAZE)),
            bare(CORE, 17, 19),
            at(CHEST_PLATE, 38, 13, 35),
        ],
        [
            *kneeling,
            at(UPPER_ARM, 4, 13, 30),
            at(UPPER_ARM, 44, 12, -50),
            *fallen_fists,
            *moved(heated(chest(HEAD_ROARING, 32, SMOKE)), 0, -7),
            bare(hot(CORE), 17, 12),
            *dust(1, 8, 41),
        ],
        [
            *footing,
            bare(ERUPTION_WIDE, 9, 22),
            bare(upturned(ERUPTION_WIDE), 9, 7),
            *flung,
            at(EMBER, 24, 21, outline=False),
            Part(HEAD_ROARING, 21, 38),
        ],
        [
            *footing,
            at(EMBER, 24, 16, outline=False),
            *scattered(flung, 24, 0.45, 1, 7, 12),
            at(HEAD_WINCING, 30, 47, 30),
        ],
        [
            *footing,
            *scattered(cooled, 24, 0.85, 0.95, 5, 12),
            at(dead_head, 34, 27, 90),
            *dust(1, -2, 12, 25, 37, 50),
        ],
        [*heap, lying(dead_head, 37, 20, 2), bare(SMOKE, 19, 16), *dust(2, -2, 14, 50)],
        remains(tinted([*heap, lying(dead_head, 37)], v="x", R="x", y="U", Y="x", x="U")),
    ]


def pictures() -> Strips:
    gathering = [
        *moved(arm(1, 22), -1, -3),
        *moved(arm(0, 22), 1, -3),
        *moved(chest(HEAD, 29), 0, -4),
    ]
    lifting = [*moved(arm(1, 150), -7, -1), *moved(arm(0, 150), 7, -1)]
    return strips(
        "colossus",
        48,
        walk=[walking(step) for step in range(6)],
        windup=[
            [*legs(2), *gathering],
            [*legs(2), *lifting, *moved(chest(hot(HEAD), 31, FLAMES[1]), 0, -2)],
            heaving(-2, 11, HEAD),
            heaving(2, 6, HEAD_ROARING),
        ],
        strike=[
            [
                smear((24, 34), 24, -10, -120, 6, "wy"),
                smear((24, 34), 24, 10, 120, 6, "wy"),
                *slamming(3, 9),
            ],
            [
                *slamming(10, 0),
                bare(ERUPTION, -3),
                bare(ERUPTION, 37),
                *spray(STONES, 24, 22, 46, 0.3, outline=True),
            ],
            [*slamming(9, 0), *spray(STONES, 24, 22, 33, 0.7, outline=True), *dust(1, -1, 49)],
            [*slamming(7, 0), bare(FISSURES, 10), *dust(2, -2, 50)],
        ],
        hurt=[[*reeling(8), *spray(STONES[:5], 28, 34, 24, 0.3, outline=True)], reeling(3)],
        death=death(),
    )
