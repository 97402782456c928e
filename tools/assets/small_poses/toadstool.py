"""The toadstool waddles, swells its cap, spits from under it, and wilts in a cloud of spores."""

from actors import SHAMAN
from posing import Frame, Part, Strips, bare, crumbled, dulled, leaned, remains, strips, turned
from sketch import recoloured

CAP = " ".join(SHAMAN.split()[:6])
STALK = " ".join(SHAMAN.split()[6:])
CAP_NODDING = """
    ...pppp.....
    .ppwwpppp...
    pppwwppwwp..
    pwppppppwpP.
    ppppwpppppPP
    .PPPPpppppPP
    .....PPPPPP.
    """
CAP_TIPPED = """
    .....pppp...
    ...ppwwpppp.
    ..ppwwppwwpP
    .pppppppwpPP
    ppwppwppPPP.
    pppppPPPP...
    .PPPPP......
    """
CAP_PULLED_DOWN = """
    ....pppppp....
    .pppwwwpppwwp.
    ppwpppppppwppP
    pppppwwpppppPP
    PPPPPPPPPPPPPP
    """
CAP_SWOLLEN = """
    ....pppppp....
    ..ppwwwppppp..
    .pppwwwpppwwp.
    .pppppppppwwP.
    ppwwppppppppPP
    ppwwppwwppppPP
    .pppppwwpppPP.
    ..PPPPPPPPPP..
    """
CAP_BURSTING = """
    ....pppppp......
    ..ppwwwwpppp....
    .pppwwwwppwwp...
    .ppppwwpppwwwP..
    ppppppppppwwpPP.
    pwwwppppppppPPP.
    pwwwppwwppppPPP.
    ppwpppwwpppPPP..
    .pppppppPPPPP...
    ..PPPPPPPP......
    """
CAP_BLOWN_BACK = """
    ...ppppP..
    ..pwwppPP.
    .ppwwpPPP.
    pppppPPP..
    pwwpPPP...
    pwppPP....
    pppPP.....
    .pPP......
    """
CAP_DROOPING = """
    ....pppp....
    ..ppwuppPp..
    .pppuppPuup.
    .pupppPpppP.
    pppPpupPppPP
    ppP.PPPP.PPP
    pP........PP
    P..........P
    """
CAP_SHRIVELLED = """
    ....pppP.....
    ..ppupPpup...
    .ppPppPppPP..
    pPpPuPpPpPPP.
    P.PP.PPP.P.PP
    """
CAP_ROTTEN = "....pup.pP..... ..ppPppPPuPP... mpPPPpPPPPPPP.M"
STALK_CROUCHED = "..drdddrd.. .mMdddddMM. mmmmmkkmMMM .MMM...MMM."
STALK_PUFFED = """
    ..dddddd..
    ..drddrd..
    .mmddddmm.
    mwmmkkmmmM
    .mmmmmmMM.
    ..MM..MM..
    """
STALK_SPITTING = """
    .....dddddd..
    ....ddrddrd..
    ....Mddddmmm.
    ...MMdddmkkkm
    .mmmmmmmmkkkm
    m..mmmmMMmmm.
    ..mmmMM......
    .MM...MM.....
    """
STALK_REELING = """
    ...dddddd...
    m..wwddww..M
    m..MddddM..M
    .mmmmkkmMMM.
    ....mkkM....
    ....mmmMMM..
    ...MM.......
    """
STALK_SAGGING = "..dddddd.. ..dYddYd.. .MMddddMM. mmmmkkmMMM m.MMMMMM.M"
STALK_FOLDED = "...dddddd... .mmMddddMMM. mmMMMMMMMMMM"
PUFF = "...c..c .cwwc.. cwwwwc. .cwwc.. ...c..c"
PUFF_THINNING = "..c..b. c..cc.. ..c...c b..c... ..b..c."
SPORES = [
    """
    .uu..........uu.
    uwuu........uuwu
    .uuU........Uuu.
    """,
    """
    ......uu...u........
    ..u..uwwu....uu.....
    .uuu..uU....uwwu.u..
    uwwuu........uU.uuu.
    uuuuU..........uwwuu
    .UU............uuuuU
    ................UU..
    """,
    """
    .......uw....u......
    ..u....uu......wu...
    ...........u...uu...
    .wu..u..............
    .uu...............u.
    ...............u..wu
    u..u..............uu
    """,
]


def charged(cap: str) -> str:
    return recoloured(cap, p="c", P="b")


def waddling(cap: str, left: int, feet: str) -> Frame:
    return [Part(f"{STALK} {feet}", 2), Part(cap, left, 7)]


def pictures() -> Strips:
    reeling = [Part(STALK_REELING, 2), Part(CAP_TIPPED, 0, 8)]
    return strips(
        "toadstool",
        16,
        walk=[
            [Part(STALK + " ..MM....MM", 2), Part(CAP, 2, 6)],
            waddling(CAP_TIPPED, 1, "....MM.MM ....MM"),
            [Part(STALK + " ...MM..MM", 2), Part(CAP, 2, 6)],
            waddling(CAP_NODDING, 3, "...MM.MM ......MM"),
        ],
        windup=[
            [Part(STALK_CROUCHED, 2), Part(CAP_PULLED_DOWN, 1, 5)],
            [Part(STALK_PUFFED, 3), Part(charged(CAP), 2, 7)],
            [Part(STALK_PUFFED, 3), Part(charged(CAP_SWOLLEN), 1, 7)],
            [Part(leaned(STALK_PUFFED, -1), 2), Part(charged(CAP_BURSTING), -1, 6)],
        ],
        strike=[
            [Part(STALK_SPITTING, 1), Part(charged(CAP_BLOWN_BACK), 0, 5), bare(PUFF, 13, 1)],
            [Part(STALK_SPITTING, 1), Part(CAP_TIPPED, 1, 7), bare(PUFF_THINNING, 13, 2)],
            [Part(STALK + " ..MM...MM", 2), Part(CAP_NODDING, 3, 6)],
        ],
        hurt=[reeling, [Part(recoloured(STALK_CROUCHED, r="w"), 2), Part(CAP_PULLED_DOWN, 1, 5)]],
        death=[
            [Part(STALK_REELING, 2), Part(turned(CAP, -20), 1, 9)],
            [Part(STALK_SAGGING, 3), Part(CAP_PULLED_DOWN, 1, 6), bare(SPORES[0], 0, 3)],
            [Part(STALK_SAGGING, 3), Part(CAP_DROOPING, 2, 3), bare(SPORES[1], -2, 6)],
            [Part(STALK_FOLDED, 2), Part(CAP_DROOPING, 3, 1), bare(SPORES[2], -2, 8)],
            [Part(STALK_FOLDED, 2), Part(CAP_SHRIVELLED, 2, 1), bare(SPORES[2], -2, 11)],
            [Part(dulled(CAP_SHRIVELLED), 2), bare(crumbled(SPORES[2], 0.6), -2, 13)],
            remains([Part(CAP_ROTTEN, 1)]),
        ],
    )
