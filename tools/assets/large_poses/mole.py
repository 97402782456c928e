"""The Mole paddles, braces under the soil, erupts claws first, and sinks into its own hole."""

from figures import flipped, upturned
from mine_monsters import HOLE_BACK, HOLE_FRONT, MOLE, MOLE_ARM, MOLE_CLAW, MOLE_SNARLING, MOUNDS
from posing import Frame, Part, Strips, remains, resized, spray, strips

from .motion import dust, ring, smear
from .rig import at, part_of, pixels_of

WINCING = """
    ..........ii..
    ...aaaMMaiiir.
    .aaaMMMaaiiS..
    .aMkkMMaakwk..
    aaMMMkkMkvv...
    aMMkkMMMkvrw..
    aMMMMMMMMDDD..
    MMMMMMMMMMDD..
    MMMMMaaaaMDD..
    MDMMaaaaaMMD..
    MDMMaaaaMMMD..
    DDDMMaaMMMDD..
    DDDDMMMMMDDD..
    DDDDDDDDDDDD..
    """
SKYWARD = """
    .....ir.....
    ....iiir....
    ....iiiS....
    ...aawwMM...
    ..aakwwkMM..
    .aakvvvvkMD.
    .rrkvrrvkrr.
    aMkMkwwkMkMD
    aMMMMMMMMMMD
    aMMMaaaaMMMD
    MMMaaaaaaMMD
    MMMaaaaaaMDD
    .MMaaaaaaMD.
    .MMaaaaaMMD.
    .DMMaaaMMDD.
    .DMMMMMMDDD.
    DDDMMMMDDDDD
    DDDDDDDDDDDD
    DDDDDDDDDDDD
    """
DAZED = (
    WINCING.replace(".aMkkM", ".aMkMk").replace("aaMMMkk", "aaMMkMM").replace("aMMkkM", "aMMkMk")
)
CLAW_UP = upturned(MOLE_CLAW)
CAVED_IN = """
    .....hhnnhnnhnnN......
    ..hhnnNHHHHHHHHNNnnN..
    .hnnNHHkHHnNHkkHHNnNN.
    hnnnnhnHHHHHHHHhnnnNNN
    .NnNNnnhnhnnhhnnNnNNH.
    """
CLODS = ["hn nN", "n", "hnn nNN", "mM", "hn nN", "N", "hn NN"]


def in_hole(inside: Frame, *before: Part) -> Frame:
    """The parts `inside` stand in the hole, which hides whatever of them is below its rim."""
    shown = [{(x, y): ink for (x, y), ink in pixels_of(part).items() if y > 1} for part in inside]
    risen = [part_of(pixels) for pixels in shown if pixels]
    return [Part(HOLE_BACK, 2, 3), *risen, Part(HOLE_FRONT, 1), *before]


def clods(reach: int, age: float) -> Frame:
    return spray(CLODS, 12, 5, reach, age, outline=True)


def paddling(step: int) -> Frame:
    strokes = [(0, 3), (1, 5), (2, 3), (1, 1)]
    (near, near_lift), (far, far_lift) = strokes[step], strokes[step - 2]
    claws = Part(MOLE_CLAW, 3 + near, near_lift), Part(MOLE_CLAW, 14 + far, far_lift)
    return in_hole([Part(MOLE, 5, 3 - step % 2)], *claws)


def flailing(body: str, lift: int, degrees: int, out: int = 0) -> Frame:
    """Both claws thrown out from the shoulders, `degrees` from straight up, `out` wider."""
    reach, height = 7 + out + degrees // 25, lift + 15 - degrees // 12
    return [
        Part(MOLE_ARM, 3, height - 6 + degrees // 30),
        Part(flipped(MOLE_ARM), 16, height - 6 + degrees // 30),
        Part(body, 5, lift),
        at(CLAW_UP, 11 - reach, height, -degrees),
        at(CLAW_UP, 12 + reach, height, degrees),
    ]


def pictures() -> Strips:
    flinch = in_hole([Part(WINCING, 3, 3)], Part(CLAW_UP, 14, 6), Part(MOLE_CLAW, 1, 3))
    sunk = [Part(CAVED_IN, 1)]
    return strips(
        "mole",
        24,
        walk=[paddling(step) for step in range(4)],
        windup=[
            [Part(resized(" ".join(MOUNDS[1].split()[2:]), 18, 8), 3), *clods(6, 0.3)],
            [
                *ring(CLODS, (12, 2), 12, outline=True),
                *in_hole([Part(SKYWARD, 6, -8), Part(CLAW_UP, 2, 2), Part(CLAW_UP, 16, 2)]),
            ],
            in_hole(flailing(SKYWARD, -5, 0)),
            in_hole(
                [Part(resized(MOLE_SNARLING, 14, 13), 5, 1)],
                Part(CLAW_UP, 0, 9),
                Part(CLAW_UP, 18, 10),
            ),
        ],
        strike=[
            [*ring(CLODS * 2, (12, 4), 14, 10, outline=True), *in_hole(flailing(SKYWARD, 4, 0, 3))],
            [
                smear((12, 12), 17, -10, -130, 4, "wi"),
                smear((11, 12), 17, 10, 130, 4, "wi"),
                *ring(CLODS * 2, (12, 3), 18, 10, outline=True),
                *in_hole(flailing(MOLE_SNARLING, 3, 90)),
            ],
            in_hole([Part(MOLE_SNARLING, 5, 0)], Part(MOLE_CLAW, -1, 1), Part(MOLE_CLAW, 19, 1)),
        ],
        hurt=[
            [*clods(15, 0.6)[::2], *flinch],
            in_hole([Part(WINCING, 5, 1)], Part(MOLE_CLAW, 3, 3), Part(MOLE_CLAW, 15, 2)),
        ],
        death=[
            flinch,
            [*clods(17, 0.6)[::2], *in_hole(flailing(DAZED, 3, 0, 2))],
            in_hole([at(DAZED, 14, 8, 25)], Part(MOLE_CLAW, 1, 2), Part(MOLE_CLAW, 19)),
            in_hole([Part(DAZED, 6, -3), Part(CLAW_UP, 2, 8), Part(MOLE_ARM, 3, 4)]),
            in_hole([Part(DAZED, 7, -7), Part(CLAW_UP, 5, 6)]),
            [*clods(11, 0.6)[::2], *in_hole([Part(CLAW_UP, 10, 4)])],
            [*sunk, *dust(2, 8, 15)],
            remains(sunk),
        ],
    )
