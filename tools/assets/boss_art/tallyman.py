"""The ghostly clerk, who floats with a chained ledger and a quill as long as a sword."""

import math

from canvas import chance
from large_poses.motion import ring, smear
from large_poses.rig import Point, at, curve, fused, limb, lying, swung, tinted
from posing import Frame, Part, Strips, bare, crumbled, moved, remains, resized, spray
from sketch import recoloured

from .forms import cloth, creature, folded, glow, put, stars

HOOD = """
    ..bbbbb..............
    .bBBbbmmbbb..........
    bBD.BbbmmbbbbB.......
    B...bbbbbbbbbbbB.....
    ...bbBbbbmmmmmmbbB...
    ...bBbbbmmkkkkkmmbB..
    ..bbBbbmkkkkkkkkkmbB.
    ..bBBbmkkkkkkkkkkkmB.
    ..bBbbmkkkkkkkkkkkkbB
    .bbBbmkkkkkkkkkkkkkbB
    .bBBbmkkkkkkkkkkkkkbB
    .bBBbmkkkkkkkkkkkkkbB
    .BBBbbkkkkkkkkkkkkkbD
    .BBDBbbkkkkkkkkkkkbBD
    ..BBDBbbkkkkkkkkkkbD.
    ...BDDBBbkkkkkkkkbBD.
    .....DDDBBBkkkkBBDD..
    """
SPECTACLES = """
    .yyy...yyy.
    ywwcy.ywwcy
    ywccyyywccy
    YcctY.YcctY
    .YYY...YYY.
    """
BLAZING = recoloured(SPECTACLES, c="w", t="y", y="o", Y="r")
CRACKED = ".YYY...YYY. YtktY.YkDtY YDtDYYYDtDY YtktY.YtDkY .nnn...nnn."
JAW = "Ma.k.aM .mmmma. .mkmkM. ..MMM.."
JAW_WAILING = "Ma.k.aM .mkmka. .kttkk. .ktctk. .mkmkM. ..MMM.."
BANDS = "wwwww wwkwm wwkwm wmkmm wm.ma"
LEDGER = """
    .wwwwwwwwwwwwu.
    RuuuuuuuuuuuuUu
    Ryyrrrrrrrryyku
    YyrrrrrrrrrRykw
    RvrrYyyyyYRRRku
    RvrryvvvvyRRRkw
    YYrryvwwvyRRRku
    RvrrYyyyyYRRRkw
    maDmaDkyykDmaDm
    aMkaMkyyyYkaMka
    RvkkkkykkYkkkku
    RvrrRRyYkYRRvkw
    YYrRRRkYYkRRvku
    RvRRRRRkkRRvvkw
    RyRRRRRRRRvvYku
    YyyRRRRvvvvYYkU
    .vvvvvvvvvvvv..
    """
LEDGER_OPEN = """
    ..wwww.....wwww..
    .wwwwwwu.wwwwwwu.
    ywdwdwduUwdwdwduy
    rwdwdwduUwdwdwduR
    rrrrrrrrUwdwdwduR
    rwdwdwduUwwwwwwuR
    rwwwwwwuUwdwdwwuR
    rwdwdwwuUwdwdwwuR
    rwdwdwwuUwdwdwwuR
    rwwuuwwuUwwuuwwuR
    ruuRRuuuUuuRRuuUR
    yyRvvRRRrRRvvRvYY
    ........r........
    ........r........
    """
QUILL = """
    ......w
    .....ww
    ....wwm
    ...wwDm
    ..wwwDm
    ....wDm
    .wwwDmm
    wwwwDm.
    ..wDm..
    wwwDmma
    wwwDma.
    .wwDa..
    ...u...
    ...u...
    ...u...
    ...u...
    ..yyY..
    ..yPY..
    ...p...
    """
HAND = ".mwm. mwwwm mwmma a.a.a"
LINKS = ["mma mkM aMM", "ma"]
DROP = ".p. pwP pPP .P."
DROPS = [DROP, "pp PP", DROP, "pP", "pp PP", DROP]
PAGES = ["wwww wdwd wwwu wdwu", "..ww .wdw wwu.", "wwwu wddu uuuU"] * 2
PUDDLE = """
    ......PPPPPPPPPPPPPP.......
    ..PPPPppwpPPPPPPPPPPPPPP...
    PPPpPPPPPPPPPPPPPddPPPPPPPd
    ..ddPPPPPPddddddddddPPddd..
    """


def robe(phase: float, trail: float, top: int = 29) -> Part:
    """The robe, whose ragged hem is soaked in ink and trails `trail` pixels behind."""

    def weave(x: int, y: int, across: float) -> str | None:
        rag = 6 + 2.4 * math.sin(across * 4 * math.tau + phase)
        if y < rag:
            return None
        if y < rag + 3 + 2 * chance("soak", round(across * 14)):
            return folded("pPPd", across, 4, phase + 2)
        return folded("bbBBD", across, 3.5, 0.5 * math.sin(phase))

    return cloth(top, 3, [16, 11, 15, 9 - trail], [30, 34, 31, 34 - trail], weave)


def drips(phase: float) -> Frame:
    heights = [3 - (round(phase / math.tau * 4) + 3 * index) % 4 for index in range(3)]
    return [Part("p P", x, y) for x, y in zip((11, 19, 27), heights, strict=True)]


def chain(start: Point, end: Point) -> Frame:
    path = curve(start, ((start[0] + end[0]) / 2, min(start[1], end[1]) - 11), end)
    return [put(LINKS[index % 2], point) for index, point in enumerate(path[1:-1])]


def clerk(
    phase: float = 0,
    hand: Point = (8, 23),
    tilt: float = -8,
    book: Point = (38, 20),
    ledger: str = LEDGER,
    eyes: str = SPECTACLES,
    jaw: str = JAW,
    lean: int = 0,
    sink: int = 0,
) -> Frame:
    """The whole figure. `tilt` turns the quill, and `lean` moves the head forward."""
    head = [Part(HOOD, 12, 27), bare(jaw, 21, 32 - len(jaw.split())), bare(eyes, 19, 32)]
    elbow = (15 + hand[0]) / 2 - 1, (26 + hand[1]) / 2 - 3
    return [
        *drips(phase),
        limb([(29, 26 - sink), book], "BBD", 5),
        robe(phase, 2 + lean, 29 - sink),
        Part(BANDS, 22 + lean // 2, 22 - sink),
        *chain((17, 19 - sink // 2), (book[0] - 2, book[1] - 4)),
        *moved(head, lean, -sink),
        put(ledger, book),
        put(HAND, (book[0] + 2, book[1] - 8)),
        limb(curve((16, 26 - sink), elbow, hand), "mbB", 4, 7),
        *swung([put(QUILL, (hand[0], hand[1] + 5))], tilt, hand),
        put(HAND, hand),
    ]


def drifting(step: int) -> Frame:
    phase = math.tau * step / 6
    bob, lag = round(1 + 1.4 * math.sin(phase)), 1.5 * math.cos(phase)
    return moved(clerk(phase, (8, 23 - lag), -8 - 6 * lag, (38, 20 + lag), lean=1), 0, bob)


def casting(phase: float, hand: Point, tilt: float, lean: int) -> Frame:
    return clerk(phase, hand, tilt, (38, 22), LEDGER_OPEN, BLAZING, JAW_WAILING, lean)


def stunned() -> Frame:
    slumped = clerk(1, (9, 7), -25, (38, 9), LEDGER_OPEN, CRACKED, lean=1, sink=8)
    return [*slumped, glow((21, 12), (5.5, 5.2), "wwctB"), *stars(26, 42)]


def death() -> list[Frame]:
    wailing = clerk(2, (6, 34), -35, (42, 30), LEDGER_OPEN, BLAZING, JAW_WAILING, -3)
    ghost = tinted([fused(wailing[3:-5])], b="c", B="t", m="w", D="B")[0]

    def dropped(hood_height: int) -> Frame:
        return [
            Part(resized(PUDDLE, 41, 5), 3),
            Part(resized(HOOD, 23, hood_height), 10, 2),
            Part(resized(LEDGER_OPEN, 17, 9), 34),
            lying(QUILL, 5, -90),
            Part(CRACKED, 20, 1),
        ]

    def fading(share: float, rise: int) -> Part:
        return bare(crumbled(ghost.text.replace("k", "."), share), ghost.left, ghost.lift + rise)

    def falling(age: float) -> Frame:
        return [
            at(LEDGER_OPEN, 43, round(30 - 24 * age), 50 * age),
            at(QUILL, 4, round(38 - 28 * age), -40 - 50 * age),
        ]

    def pages(age: float) -> Frame:
        return spray(PAGES, 24, 34, 27, age, outline=True)

    return [
        [*wailing, *ring(DROPS, (24, 26), 19, outline=True)],
        [*moved(tinted(wailing, b="c", B="t"), 1, 4), *pages(0.15)],
        [Part(PUDDLE, 10), *moved([ghost], 0, 6), *falling(0.3), *pages(0.35)],
        [Part(resized(PUDDLE, 35, 4), 6), fading(0.25, 9), at(HOOD, 21, 28, -20), *falling(0.8)],
        [fading(0.6, 13), *dropped(16), *pages(0.7)],
        [fading(0.88, 17), *dropped(12), *pages(0.88)],
        [*dropped(9), *pages(1)[1:-1]],
        remains(dropped(7)),
    ]


def pictures() -> Strips:
    def tallies(count: int) -> Frame:
        return [Part("c w w w c", 34 + 3 * index, 33 + index % 2) for index in range(count)]

    def slashing(phase: float, hand: Point, tilt: float, lean: int) -> Frame:
        return moved(clerk(phase, hand, tilt, (8, 21), LEDGER, BLAZING, JAW, lean), lean - 2)

    reeling = clerk(3, (7, 29), -35, (40, 25), eyes=CRACKED, jaw=JAW_WAILING, lean=-4)
    return creature(
        "tallyman",
        48,
        [clerk(), drifting(2), [*casting(1, (8, 30), -12, -1), *tallies(4)], stunned()],
        walk=[drifting(step) for step in range(6)],
        windup=[
            clerk(0, (9, 20), 15, ledger=LEDGER_OPEN, sink=2),
            [*casting(1.5, (7, 28), -10, 0), *tallies(1)],
            moved([*casting(3, (6, 35), -25, -1), *tallies(3)], -1, 3),
            moved([*casting(4.5, (7, 40), -40, -3), *tallies(5)], -1, 5),
        ],
        strike=[
            [smear((26, 28), 27, -50, 80, 6, "wp"), *slashing(0, (35, 25), 35, 3)],
            [smear((28, 24), 26, 20, 150, 7, "pP"), *slashing(2, (36, 19), 90, 5)],
            [*slashing(4, (34, 16), 120, 4), *ring(DROPS, (45, 16), 8, outline=True)],
            slashing(5, (29, 16), 70, 2),
        ],
        hurt=[
            [*moved(reeling, -2, 1), *spray(PAGES[:4], 32, 34, 18, 0.3, outline=True)],
            clerk(4, (7, 25), -20, (39, 22), eyes=CRACKED, lean=-2),
        ],
        death=death(),
    )
