"""The oozeling bounces, flattens itself, springs like a flung drop, and pops like a bubble."""

from cellar_monsters import OOZELING
from posing import Part, Strips, bare, remains, spray, strips
from sketch import recoloured

RESTING, SQUAT, ROARING = OOZELING
RISING = """
    ..l.....
    ..lg....
    ..llgg..
    .lwlggG.
    lwlwkgwk
    llgwkgwk
    lggggggG
    ggggeeGG
    gGGGGGGe
    .GGGGGe.
    ..GGee..
    ...ee...
    """
FLOATING = """
    ll........
    .llllggg..
    .lwwlgggG.
    llwlwkgwkG
    llggwkgwkG
    gggggggggG
    gGGgggeeGG
    .GGGGGGGe.
    ..eeeeee..
    """
FLATTENED = """
    ll............
    .lg.lllgg.....
    ..llwlegggeG..
    .llwlgyregyrG.
    llgggggggggggG
    gGGGGgekkkeGGe
    .eee.eeeeeeee.
    """
DRAWN_BACK = """
    l.llgg........
    llwlgggG......
    lwleggegG.....
    llgyrgyrG.....
    lggggggggG....
    .ggekgkkeGG...
    .gGGeeeeGGGGG.
    ..GGGGGGGGGGGe
    ...eee.eeeeee.
    """
SPRINGING = """
    .........llgg..
    .......llwlgggG
    ......lwlgeggeG
    ......llggyrgyr
    .....lgggggkkk.
    ....lggggekkrk.
    ...lgggGGGeeeG.
    ..ggGGGGGGGGe..
    .gGGGeeee......
    gGGe...........
    Gee............
    """
FLYING = """
    .........llggg..
    ......lllwleggeG
    ...lllwwlggyrgyr
    lllggggggggggggG
    ..ggGgggggekgkg.
    .....GGGGGekrr..
    .......eGGGeeeG.
    .........eeeee..
    """
SPLATTING = """
    l.....llgg.....g
    lg..llwlgggG..gG
    .lgllgeeggeegGG.
    gggGGGggeeGGGGGe
    .eeee.eeeeee.ee.
    """
DENTED = """
    ll........
    .llgg.....
    lwwlggG...
    lleggeG...
    lggegegG.g
    gggggggG..
    gggekkeGG.
    gGGGeeGGGG
    GGGGGGGGGe
    .eee.eeee.
    """
BALLOONED = """
    ....llll....
    ..llwwlggg..
    .lwwlgggggG.
    .lwlwwggwwG.
    llgwwwgwwwwG
    lggwkwgwkwwG
    lgggwgggwwGG
    gggggeegggGG
    .gGGekkeGGe.
    .GGGGeeGGGe.
    ..eGGGGGee..
    ....eeee....
    """
POPPED = """
    ......ll......
    .ll...lg...gg.
    .lwl......glG.
    ..l........G..
    ..............
    ll..........gG
    lg..........GG
    ..............
    ...l..lg..g...
    ..lgglgggggG..
    .gGGGeeeeGGGe.
    """
PLOPPING = ".....lg..... .....gG..... ............ .....lg..... ..lllggggG.. gggGGGGGGGGe"
PUDDLE = "...ggggg.gg... gggllggggggGGG ..GGGGG.GGGG.."
DROPS = ["lg", "l", "lg gG", "g", "gG"]


def pictures() -> Strips:
    return strips(
        "oozeling",
        16,
        walk=[
            [Part(SQUAT, 2)],
            [Part(RISING, 4)],
            [Part(FLOATING, 3, 4)],
            [Part(RESTING, 3, 1)],
        ],
        windup=[[Part(ROARING, 2)], [Part(FLATTENED, 1)], [Part(DRAWN_BACK, -1)]],
        strike=[
            [Part(SPRINGING, 0)],
            [Part(FLYING, 1, 4), Part("lg", -3, 5)],
            [Part(SPLATTING, 1), *spray(DROPS, 9, 4, 9, 0.4)],
        ],
        hurt=[[Part(DENTED, 2)], [Part(recoloured(SQUAT, k="e"), 1)]],
        death=[
            [Part(DENTED, 2)],
            [Part(BALLOONED, 2, 1)],
            [Part(POPPED, 1)],
            [Part(PLOPPING, 2), *spray(DROPS, 8, 8, 10, 0.6, outline=True)],
            [Part(PUDDLE, 1), *spray(DROPS, 8, 8, 10, 0.9)],
            remains([bare(PUDDLE, 1), bare("g................g", -1, 1)]),
        ],
    )
