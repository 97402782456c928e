"""Icons of the relics of fire and storm."""

DRAWINGS = {
    "relic-dragon-horn": """
        .......r...r..
        .......rr.ror.
        ......roorooor
        ......royyyyor
        .......oywwyo.
        w.....yyyyyyyY
        wm.....irrrrR.
        .wm....irRrRR.
        .wmy..irrrrRR.
        ..wyiirRrRrR..
        ..myrrrrrrRR..
        ...YRrRrRRR...
        .....RRRR.....
        """,
    "relic-naphtha": """
        ......r.....
        ....r.or....
        ....royor...
        ....oywyo...
        .....sS.....
        ....cwct....
        ....c..t....
        ...cw..tt...
        ..cw....tt..
        .cwyyyyyoot.
        .cyoooooort.
        .cooyooorrt.
        ..trrrrrRt..
        ...tttttt...
        """,
    "relic-bottled-storm": """
        ....snnN....
        ....nnNN....
        ...wcccct...
        ....cBBt....
        ..ccBBBBtt..
        .cwBwwmmBBt.
        .cBwwmmmmMt.
        .cBmMMyMMMt.
        .cBBByyBBBt.
        .cBByywyBBt.
        .cBBBByyBBt.
        .cBBBByBBBt.
        .ctBByBBBtt.
        ..tttttttt..
        """,
}
