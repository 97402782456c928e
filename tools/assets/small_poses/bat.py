"""The bat flaps, climbs with its wings spread, dives like a dart, and flutters down dead."""

from monsters import BAT
from posing import Part, Strips, bare, remains, spray, strips, turned
from sketch import recoloured

WINGS_UP, WINGS_DOWN, SHRIEKING = (pose for pose, _ in BAT)
WINGS_LEVEL = """
    ......w....m......
    ..ii..mi..im..ii..
    iippiimmmmmmiippii
    pppPppmRmmRmppPppp
    pP.pPpMmmmmmpPp.Pp
    p...p.MwkkwM.p...p
    .......MMMM.......
    """
WINGS_CLAPPED = """
    ...w....m...
    ...mi..im...
    ...mmmmmm...
    ..imRmmRmi..
    .ipMmmmmmpi.
    .ppMwkkwMpp.
    ipPpMMMMpPpi
    .pPp....pPp.
    ..pp....pp..
    ...p....p...
    """
WINGS_RISING = """
    .ii..w....m..ii.
    ippi.mi..im.ippi
    ppppimmmmmmipppp
    pPpPpmRmmRmpPpPp
    p.p.PMmmmmmP.p.p
    .....MwkkwM.....
    ......MMMM......
    """
CLOAKED = """
    ..w....m..
    ..mi..im..
    ..mmmmmm..
    .imrmmrmi.
    ipiimmiipi
    ppppiipppp
    pPppPPppPp
    .pPpPPpPp.
    ..pP..Pp..
    """
SPREAD = """
    i..................i
    rii..............iir
    rrrii..w....w..iirrr
    rRrrri.mi..im.irrrRr
    rRRrRrimmmmmmirRrRRr
    r.RRrRRrrmmrrRRrRR.r
    ...R.RRmmmmmmRR.R...
    .......wkkkkw.......
    .......wkrrkw.......
    .......MkrrkM.......
    ........MwwM........
    ........i..i........
    """
TIPPING = """
    ii....ii.......
    rrii..rri......
    .rrri.Rrri.....
    .RRrri.Rrw...w.
    ..RRrriRRmi.im.
    ..R.RrrMmmmmmm.
    ....MMRMmrrmrr.
    ..iMMMMMmmmmmmm
    .i..MMMMMwkkkw.
    .........wkrkw.
    ..........MMM..
    """
DIVING = """
    iiiii.............
    .rrrriiii..w...w..
    ..RRrrrrriimi.im..
    ....RRRRrrMmmmmmm.
    ..i.MMMMRRMmrrmrr.
    ...iMMMMMMMmmmmmmm
    ....iiirrrRMwkkkw.
    .iirrrRRR...wkrkw.
    .............MMM..
    """
CRUMPLED = """
    ..i...........
    .ipi..........
    .pppiw....m...
    pPp.mmi..im...
    p.P.mmmmmm.ii.
    ...Pkkmmkkippi
    ....MmmmmmPpPp
    ....MwkkwM.P.p
    .....MkkM....p
    .....iMMi.....
    """
FALLING = """
    .i........i.
    .pi......ip.
    .Pp......pP.
    .pPi.i.iipP.
    ..ppMMMMpp..
    ..PMwkkwMP..
    ...mmmmmM...
    ...kkmmkk...
    ...mmmmmm...
    ...mi..im...
    ...w....m...
    """
LANDED = """
    i................i
    pi....m....m....ip
    .ppi..mmmmmm..ipp.
    .pPppikkmmkkippPp.
    ..P.pPMMwMwMPp.P..
    """
SPRAWLED = """
    .......m..m.......
    ..iipi.mmmm.ipi...
    ippPppMkmmkMppPpi.
    p.P.PPPMMMMPPP.P.p
    """
SHREDS = ["pP", "m", "ip .P", "m", "Pp"]
STREAKS = "..wwww ...... ...... www... ...... ...... ...ww."


def pictures() -> Strips:
    return strips(
        "bat",
        16,
        walk=[
            [Part(WINGS_UP, 1, 3)],
            [Part(WINGS_LEVEL, -1, 4)],
            [Part(WINGS_DOWN, 1, 3)],
            [Part(WINGS_CLAPPED, 2, 3)],
            [Part(WINGS_RISING, 0, 5)],
        ],
        windup=[[Part(CLOAKED, 3, 3)], [Part(SHRIEKING, 0, 4)], [Part(SPREAD, -3, 6)]],
        strike=[
            [Part(TIPPING, 0, 4)],
            [Part(DIVING, -1, 1), bare(STREAKS, -6, 3)],
            [Part(DIVING, 0, 2), bare(STREAKS, -7, 3)],
        ],
        hurt=[[Part(CRUMPLED, 1, 4)], [Part(recoloured(CLOAKED, r="k"), 3, 4)]],
        death=[
            [Part(CRUMPLED, 1, 6), *spray(SHREDS, 8, 10, 10, 0.15)],
            [Part(turned(CRUMPLED, -90), 3, 6), *spray(SHREDS, 8, 10, 10, 0.35)],
            [Part(FALLING, 2, 4), *spray(SHREDS, 8, 10, 10, 0.6)],
            [Part(FALLING, 2), *spray(SHREDS, 8, 10, 10, 0.8)],
            [Part(LANDED, -1), bare("uu..................uu", -3)],
            [Part(SPRAWLED, -1)],
            remains([Part(recoloured(SPRAWLED, i="p"), -1)]),
        ],
    )
