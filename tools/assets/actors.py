"""The hero, the monsters and the sweep of the sword. Creatures face right."""

import math

from canvas import drawn, mirrored, paint
from palette import INK, faded

# A delver in a miner's helmet, seen from the front, the back and the side.
HERO = [
    """...mmmm...
       ..mmyymM..
       .mmywwyMM.
       .MMMyyMMM.
       .NssssssN.
       .NskssksN.
       ..skssks..
       ..rrSSrr..
       .bbrrrrbB.
       sbbbbrbBBs
       ..NNyyNN..""",
    """...mmmm...
       ..mwmmmM..
       .mmmmmmMM.
       .MMMMMMMM.
       .NNNNNNNN.
       .NNnNNnNN.
       ..NNNNNN..
       ..rrrrrr..
       .bbnnnnbB.
       sbbnYYnBBs
       ..NnnnnN..""",
    """...mmmm...
       ..mwmmmyy.
       .mmmmmmyw.
       .MMMMMMMMM
       .NNNsssss.
       .NNsssksss
       ..NSsskss.
       r.rrrrSS..
       rrnbbrrb..
       .nnbsbbB..
       ..NNNNyN..""",
]
LEGS = {"stand": "..BB..BB.. ..NN..NN..", "left": "..BB..NN.. ..NN......", "right": "..NN..BB.. ......NN.."}
STRIDE = {"stand": "...BBBB... ...NNNNN..", "left": "..BB..BB.. .NN....NN.", "right": "....BBB... ....NNN..."}

RAT = """........SS....
         .......SsSM...
         ...MMMMMSMMM..
         S.MmmmMMMMrMM.
         SMMMMMMMMMMMMs
         SMMMMMMMMddw..
         .SdMMMMdd....."""
RAT_REARING = """......SS......
                 .....SsSMM....
                 ......MMMyMMs.
                 ......MMMMw.w.
                 .....MmMMRR...
                 S...MmMMMMMw..
                 S..MmMMMMs....
                 S.MMMMMMd.s...
                 .SMMMMMd......
                 ..dMMMd......."""
SHAMAN = """....pppp....
            ..ppwwpppp..
            .pppwwppwwp.
            ppwppppppwpP
            pppppwppppPP
            .PPPPPPPPPP.
            ...dddddd...
            ...dyddyd...
            ...MddddM...
            ..mmmkkmMM..
            ..m.mmmM.M.."""
BEETLE = """............w.
            ...GGGG.....w.
            ..GggggG...ww.
            .GgwwgggG..wm.
            GggwggggGGdwm.
            GgggggggGdddd.
            GGggggGGGddrd.
            GGGGGGGGGdddd.
            .dddddddd.dd.."""
GUARDIAN = mirrored("""
    ..w...........
    ..ww..........
    ..mww....MMMMM
    ...mww.MMmmmmm
    ....mwwMmmmmmm
    .....mMMmMMMMm
    ......MMkkkkMm
    ......MMkrrkkm
    ..YYY.MMMkkkMm
    .YyyyYdMMMMMMm
    YyywyyYdMdMdMd
    YyyyyYYddddddd
    .YYYYYRRMMmmmm
    .MMMdRRMMmmmmY
    .MmMdRRMMmmmYr
    .MmMdRRMMMmmYr
    .MMMdRRdMMMmmY
    YYYYYRRddMMMMM
    MmmmMRRNNNNNYy
    MmmmMRRMMMMRrr
    MMMMMRRMmMMRrr
    .MMM.RRMmMMRrr""")
FEET = ["......RMMMM.RR ......MmmMM... .....MMMMMM...", "......MmmMM.RR .....MMMMMM... .............."]


def standing(text, size=16, **swap):
    return drawn(text, size, top=size - 1 - len(text.split()), **swap)


def hero(view):
    """Standing, a step, breathing out, the other step."""
    legs, body = STRIDE if view == 2 else LEGS, HERO[view]
    crouched = " ".join(body.split()[:8] + body.split()[9:])
    poses = [(body, "stand"), (body, "left"), (crouched, "stand"), (body, "right")]
    return [standing(f"{top} {legs[pose]}") for top, pose in poses]


def monster(body, feet, winding_up, **glow):
    """Two steps, then winding up."""
    return [standing(f"{body} {feet[0]}"), standing(f"{body} {feet[1]}"), standing(f"{winding_up} {feet[0]}", **glow)]


def guardian(left, right, **glow):
    feet = [a + b[::-1] for a, b in zip(FEET[left].split(), FEET[right].split())]
    return standing(" ".join([GUARDIAN, *feet]), 32, **glow)


def slash(frame):
    first, last = [(-1.3, 0.1), (-1.2, 1.2), (0.0, 1.3)][frame]

    def colour_at(x, y):
        angle, reach = math.atan2(y - 15.5, x - 15.5), math.hypot(x - 15.5, y - 15.5)
        along = (angle - first) / (last - first)
        if 0 < along < 1 and 15.5 - 5 * math.sin(along**1.5 * math.pi) < reach < 15.8:
            return INK["w"] if reach > 13.3 else faded(INK["c"], 190)

    return paint(colour_at, 32)


def pictures():
    return {
        "hero": hero(0) + hero(1) + hero(2),
        "rat": monster(RAT, ["..ss...ss.....", "....ss...ss..."], RAT_REARING),
        "toadstool": monster(SHAMAN, ["...MM..MM...", "....MMMM...."], SHAMAN, p="c", P="b", y="r"),
        "beetle": monster(BEETLE, [".d..d..d...... d..d..d.......", "..d..d..d..... ...d..d..d...."], BEETLE, g="o", G="r", r="y"),
        "guardian": [guardian(0, 1), guardian(1, 0), guardian(0, 0, r="y", R="r")],
        "slash": [*map(slash, range(3))],
    }
