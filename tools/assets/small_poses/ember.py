"""The ember flickers, draws in its flame and flares, spits fire, and gutters out into ash."""

from monsters import EMBER
from posing import Part, Strips, bare, crumbled, remains, spray, strips

UPRIGHT, FLICKERING, BLAZING = (pose for pose, _ in EMBER)
TRAILING = [
    """
    ..r.........
    ..rr........
    ...rr..r....
    r..ror.rr...
    rr.roorror..
    .rrooyyoor..
    .rrooyyyyorr
    ..rookyyyykr
    .rroyykwykyr
    ..royykwwkyr
    ...royywwyo.
    ....rooyyo..
    .....rrrr...
    """,
    """
    r...........
    ............
    ....rr......
    .rr..rrr....
    ..rrrroor.r.
    ...rooyyorr.
    r.rrooyyyorr
    .rrookyyyykr
    ..royykwykyr
    .rroyykwwkyr
    ..rroyywwyo.
    ....rooyyo..
    .....rrrr...
    """,
]
INHALING = """
    ...rr...
    .rrooor.
    rokyyykr
    oyykwkyo
    oywwwwyo
    oywwkwyo
    .oyyyyo.
    ..rrrr..
    """
INDRAUGHT = """
    o..............o
    .y............y.
    ................
    ................
    ................
    oy............yo
    ................
    ................
    ................
    ................
    .y............y.
    o..............o
    """
CHEEKS_FULL = """
    ..o.....o.......
    ..oo...oo...o...
    o.oyo.oyyo.oo...
    oooyyooyyyoyo...
    ooyyyyywwyyyo.o.
    .oyywwwwwwwyyoo.
    ooywkkwwwkkwyyo.
    oyywwkkwkkwwwyo.
    oyywwwwwwwwwwwyo
    oywwwwwwwwwkwwyo
    oywwwwwwwkkkwwyo
    .oywwwwwwwwkwyo.
    .ooyywwwwwwyyo..
    ..ooyyyyyyyoo...
    ....ooooooo.....
    """
SPITTING = """
    rr..............
    .rrr..rr........
    ..roorroor......
    rr.rooyyyoo.....
    .rrooykkyykk....
    ..rooyywkykyoo..
    rrrooyywwwwykkk.
    ..rooyywwwwkrrk.
    .rrrooyywwwykkk.
    r...rrooyyyooo..
    ......rrrrr.....
    """
JETS = ["...oo. .oyyyo ywwwwy .oyyyo ...oo.", "..r...r o..o... .y..o.r o...... ...r..."]
BLOWN_ASIDE = """
    r..r........
    rr.rr.......
    .rrror.r....
    ..rooorrr...
    r.rooyyoor..
    .rokyyyykor.
    .roykwykyor.
    ..okywwykor.
    ..royykkyo..
    ...rooyyo...
    ....rrrr....
    """
GUTTERING = """
    ...R....
    ..Rr..R.
    .RrorRR.
    RrooorrR
    rkoyokor
    rkoyykor
    RrokkorR
    .RrrrrR.
    """
COAL = "..r... .RoR.. DrorRD DkRRkD dDrRDd .dddd."
COAL_CRACKED = "..DD.D.. .DrDdRD. DDdRdDdd"
ASH = "....UU..... ..UUuxUx... xUUxxxxxxxx"
SMOKE = [
    "..UU. .UuuU .UuU. ..U.. ..x..",
    ".UU... UuuU.. .UuuU. ...UU. ...x.. ..x...",
]
SPARKS = ["o", "y", "r o", "y", "o r", "y", "r"]


def pictures() -> Strips:
    return strips(
        "ember",
        16,
        walk=[
            [Part(UPRIGHT, 3, 2)],
            [Part(TRAILING[0], 1, 2)],
            [Part(TRAILING[1], 1, 1)],
            [Part(FLICKERING, 3, 1)],
        ],
        windup=[
            [Part(INHALING, 4, 3), bare(INDRAUGHT, 0, 1)],
            [Part(BLAZING, 1, 1)],
            [Part(CHEEKS_FULL, -1, 2)],
        ],
        strike=[
            [Part(SPITTING, -1, 2), bare(JETS[0], 13, 3)],
            [Part(SPITTING, -3, 2), bare(JETS[1], 13, 3)],
            [Part(TRAILING[1], 0, 2)],
        ],
        hurt=[
            [Part(BLOWN_ASIDE, 1, 3), *spray(SPARKS, 8, 9, 9, 0.4)],
            [Part(GUTTERING, 4, 3), *spray(SPARKS, 8, 9, 9, 0.7)],
        ],
        death=[
            [Part(BLOWN_ASIDE, 1, 4), *spray(SPARKS, 8, 10, 11, 0.2)],
            [Part(GUTTERING, 4, 5), *spray(SPARKS, 8, 10, 11, 0.45)],
            [bare(SMOKE[0], 5, 11), Part(COAL, 5, 4), *spray(SPARKS, 8, 10, 11, 0.7)],
            [bare(SMOKE[1], 5, 8), Part(COAL, 5), *spray(SPARKS, 8, 10, 11, 0.9)],
            [bare(SMOKE[1], 6, 11), bare(SMOKE[0], 5, 4), Part(COAL_CRACKED, 4)],
            [bare(crumbled(SMOKE[1], 0.4), 6, 10), Part(ASH, 3), bare("r..R", 7, 1)],
            remains([Part(ASH, 3)]),
        ],
    )
