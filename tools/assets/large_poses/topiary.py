"""The Topiary bounds, rears up, rakes with both paws, and sheds its leaves down to bare sticks."""

from canvas import chance
from hedge_monsters import (
    TOPIARY_BODY,
    TOPIARY_GLARING,
    TOPIARY_LEG,
    TOPIARY_PAW,
    TOPIARY_ROARING,
    TOPIARY_SITTING,
    TOPIARY_TAIL,
)
from posing import Frame, Part, Strips, moved, remains, resized, spray, strips
from sketch import recoloured

from .motion import ring, smear
from .rig import at, lying, part_of, pixels_of, swung, tinted

HEAD_WINCING = """
    l.....l....
    .lg..llG...
    .lllglggG..
    llgkggggggg
    lgggkkggkgg
    glgkggggggGl
    ggggggggGgGG
    gGgGkkwkkwk.
    .GGGkvvvv...
    ..eGeGwGwG..
    """
PAW_HIGH = """
    w.w.w.
    w.w.w.
    wnwnw.
    nnnNN.
    .nNN..
    .lgG..
    llggG.
    lggGG.
    gggGe.
    .GGe..
    """
STICKS = """
    ...........n....n....
    ............n..n.....
    n...........hnnN.n...
    .n.n.......nN..NnN...
    ..nN...n...nN....Nnn.
    ..N...n...hN..nnn....
    ...n..n..hnN.........
    ...hnhnnhnN..........
    ...nNNNnNNNn.........
    ..nN..N...NnN........
    ..nN...N...nN........
    ..nN.......nN........
    .nN.........nN.......
    .nN.........nN.......
    nnNN.......nnNN......
    """
STICKS_FALLEN = """
    ......n........n..n..
    n..n...n...n...hnN...
    .nnNhnnhnnhnnnnN.Nnn.
    """
LEAF_PILE = """
    ......lg..gl...g........
    ..g.lggGglgGgglgG.lg....
    lgGggGGeGgGGeGgGGggGg.gG
    """
LEAVES = ["lg .G", ".l gG", "lg gG", "g. Gg", ".lg gG.", "lg .G", "gG"]
HIP = (5, 7)


def leg(x: int, degrees: int = 0, lift: int = 0) -> Part:
    return lying(TOPIARY_LEG, x, degrees, lift)


def far(*parts: Part) -> Frame:
    return tinted(list(parts), l="G", g="G", G="e", n="N", w="m")


def bounding(pitch: int, stretch: int, lift: int, face: str = TOPIARY_GLARING) -> Frame:
    """Nose down by `pitch` degrees, with the legs `stretch` pixels out from under it."""
    front, rear = max(-pitch // 4, 0), max(pitch // 4, 0)
    parts = [
        *far(leg(7 - stretch, 15 * stretch, rear + 1), leg(15 + stretch, -15 * stretch, front + 1)),
        Part(TOPIARY_TAIL, 1 - max(stretch, 0) // 2, 11 + rear),
        leg(5 - stretch, 15 * stretch, rear),
        leg(17 + stretch, -15 * stretch, front),
        *swung([Part(TOPIARY_BODY, 3, 5)], pitch, (10, 9)),
        Part(face, 11 + max(stretch, 0) // 2, 10 - pitch // 5),
    ]
    return moved(parts, 0, lift)


def rearing(rise: int, far_paw: Part, near_paw: Part) -> Frame:
    return [
        Part(TOPIARY_TAIL, 0, 5),
        leg(5),
        leg(12),
        far_paw,
        Part(resized(TOPIARY_SITTING, 13, 9 + rise), 2, 4),
        Part(TOPIARY_ROARING, 7 - rise // 2, 10 + rise),
        near_paw,
    ]


def raking(right: int, paws: int, face: str) -> Frame:
    parts = [
        *far(at(TOPIARY_PAW, 23, 9 - paws // 15, paws - 20)),
        Part(TOPIARY_TAIL, 0, 11),
        leg(3, 45),
        *swung([Part(TOPIARY_BODY, 3, 4)], paws // 5 - 10, HIP),
        Part(face, 12, 11 - paws // 12),
        at(TOPIARY_PAW, 21, 7 - paws // 20, paws),
    ]
    return moved(parts, right)


def leaves(reach: int, age: float, count: int = 1) -> Frame:
    return spray(LEAVES * count, 12, 14, reach, age, outline=count == 1)


def thinned(parts: Frame, share: float) -> Frame:
    """The foliage with about `share` of it gone, in clumps, and the top going first."""
    clumps = [
        {
            (x, y): letter
            for (x, y), letter in pixels_of(part).items()
            if chance("leaf", (x + y % 3 // 2) // 3, y // 3) - (y - 10) / 40 > share
        }
        for part in parts
    ]
    return [part_of(pixels) for pixels in clumps if pixels]


def pictures() -> Strips:
    flinch = moved(bounding(-14, -1, 0, HEAD_WINCING), -2)
    shaken = [*ring(LEAVES, (10, 12), 13, 20, outline=True), *flinch]
    sticks = Part(STICKS, 2)
    foliage = [Part(TOPIARY_TAIL, 1, 11), Part(TOPIARY_BODY, 3, 5), Part(HEAD_WINCING, 11, 9)]
    pile = Part(LEAF_PILE, 0)
    dry = tinted([pile], l="h", g="Y", G="n", e="N")
    rakes = [smear((19, 11), radius, 15, 150, 1, "wl") for radius in (15, 12)]
    crouch = [*bounding(12, 1, 0)[:-1], Part(recoloured(TOPIARY_GLARING, y="r", r="w"), 10, 4)]
    return strips(
        "topiary",
        24,
        walk=[
            bounding(0, -2, 0),
            bounding(-12, 1, 0),
            bounding(-4, 3, 3),
            bounding(12, 1, 1),
            bounding(6, -1, 0),
        ],
        windup=[
            moved(crouch, -1),
            rearing(0, Part(TOPIARY_PAW, 15, 10), Part(TOPIARY_PAW, 13, 4)),
            rearing(3, Part(PAW_HIGH, 18, 14), Part(PAW_HIGH, 0, 15)),
        ],
        strike=[
            [smear((16, 13), 17, -30, 110, 4, "wl"), *raking(1, 0, TOPIARY_ROARING)],
            [*rakes, *leaves(16, 0.5)[:2], *raking(3, 45, TOPIARY_ROARING)],
            [*leaves(14, 0.8)[:2], *moved(bounding(12, 1, 0), 2)],
        ],
        hurt=[shaken, [*ring(LEAVES, (11, 8), 14, 30), *bounding(-4, 0, 0, HEAD_WINCING)]],
        death=[
            shaken,
            [*ring(LEAVES * 2, (12, 13), 13), sticks, *thinned(foliage, 0.25)],
            [
                *ring(LEAVES * 2, (12, 10), 15, 12),
                sticks,
                *thinned(foliage, 0.55),
                *leaves(12, 0.6),
            ],
            [sticks, *thinned(foliage, 0.9), *thinned([pile], 0.5), *leaves(17, 0.75, 3)],
            [sticks, pile, *leaves(17, 0.9, 2)],
            [lying(resized(STICKS, 21, 10), 13, 15), *dry],
            [Part(STICKS_FALLEN, 2, 2), *dry],
            remains([Part(STICKS_FALLEN, 2, 2), *dry]),
        ],
    )
