"""The icons beside the rows of menus and in the corners of the screen."""

from PIL import Image

from interface.brush import centred

ICONS = {
    "pause": "wwwm..wwwm " * 9 + "wwmm..wwmm mmma..mmma",
    "lock": """
        ...mwwmma...
        ..mwaMMMma..
        ..wa....ma..
        ..ma....ma..
        ..aM....aM..
        LLLLLLLLLLLy
        LyyyyyyyyyAY
        LyyyykkyyyAY
        LyyykkkkyAAY
        LyyyykkyAAAY
        LyyyAkkAAAAY
        yAAAALLAAAYY
        .YYYYYYYYYO.
        """,
    "unknown": """
        ..wwwwww..
        .wwmmmmwm.
        wwma..mwma
        wma....wma
        ......wwma
        ....wwwma.
        ...wwmaa..
        ...wma....
        ...maa....
        ..........
        ...wwm....
        ...wma....
        ...maa....
        """,
    "daily": """
        ...m.....m...
        iiimiiiiimiir
        irrMrrrrrMrrR
        rRRRRRRRRRRRR
        wwwwwwwwwwwwu
        wwwwwwowwwwwu
        wwwowAAAwowwu
        wwwwAyyAowwwu
        wwowAyAAowowu
        wwwwAAAoowwwu
        wwwowooowowwu
        wwwwwwowwwwuU
        uuuuuuuuuuuU.
        """,
    "seed": """
        ...wwwwwwwwwww
        ..wwwwrrwwwwwa
        .wwwwwwwwwwwaa
        wmmmmmmmmmwaaa
        mwwwwwwwwwmada
        mwddwwwddwmada
        mwddwwwddwmaaa
        mwwwwwwwwwmaaa
        mwwwwrrwwwmaaM
        mwwwwrrwwwmdaM
        mwddwwwddwmdM.
        mwddwwwddwmM..
        ammmmmmmmma...
        """,
    "book": """
        .Rrrrrrrrryy
        RvrrrrrrrrrY
        YOrrrryrrrrR
        RvrrryLyrrrR
        RvrryLcbYrrR
        RvrryybBYrrR
        RvrrryYYrrrR
        RvrrrrYrrrrR
        YOrrrrrrrrry
        RvRRRRRRRRYY
        Rwwwwwwwwwu.
        Ruuubbuuuuu.
        .RRRbBRRRRRR
        ....B.......
        """,
    "history": """
        .wwwwwwwwwwu..
        uNuwwwwwwwwwu.
        .UUUUUUUUUUU..
        ..swwwwwwwws..
        ..swNNNwNNws..
        ..swwwwwwwws..
        ..swNNwNNNws..
        ..swwwwwwwws..
        ..swNNNwwrrs..
        ..swwwwwrirR..
        ..UUUUUUUrRU..
        .wwwwwwwwwwuNu
        ..uuuuuuuuuuU.
        """,
    "free-play": """
        ....LLLyyy....
        ..LLyYYYYyyY..
        .LyYwwwUwwYyY.
        .LYwwwwwwwrYY.
        LywwwwwwrrwwyY
        LYwwwwrrrRwwAY
        LYUwwwrrRwwUAY
        yYwwwbbkRwwuAY
        yYwwbbBBwwwuAO
        yywwBBwwwwuuAO
        .yYBwwwwwuuAO.
        .yyYwwUuuuAYO.
        ..YYAAAAAAOO..
        ....YYYOOO....
        """,
    "records": """
        ...LLLLLLyy...
        yyyOYYYYYYOYYY
        y..LwLyyyAY..Y
        y..LwyyyyAY..Y
        Yy.LwyyyyAY.YO
        .YYyLyyyAAYYO.
        ....yLyyAY....
        .....yyAY.....
        ......yY......
        ......yY......
        ....LLyyAY....
        ...nnnnnnnN...
        ...nNyyyYNN...
        ...NNNNNNNN...
        """,
    "settings": """
        ......wm......
        ..ww.wwma.mm..
        .wwmwwmmmmmaa.
        .wmmmmmmmmmaM.
        ..wmmaMMammM..
        .wwmaM..Mmmaa.
        wwmmM....wmaaa
        mmmmM....wmaMM
        .ammam..wmaaM.
        ..mmmmwwmaaM..
        .mmaaaaaaaaaM.
        .maMMaaaaMaMM.
        ..MM.MaaM.MM..
        ......MM......
        """,
    "quit": """
        ...555544...
        .5544444443.
        .54hnnLLL43.
        54hnNnNLLL43
        54hnNnNLwL43
        54aaaaMLwL43
        54hnNnNLwL43
        54hnNnNLwL43
        54hnNykLwL43
        54hnNnNLwL43
        54aaaaMLwL43
        54hnNnNLLL43
        54hnNNyyyy43
        43nNAAAAAA32
        """,
    "clock": """
        ....LLyyy....
        ..LLyYYYyyY..
        .LyYwwUwwYyY.
        .LYwwwkwwwYY.
        LywwwwkwwwwyY
        LYwwwwkwwwwAY
        yYUwwwrkkwUAY
        yYwwwwwwwwuAO
        yywwwwwwwuuAO
        .yYwwwwwuuAO.
        .yyYwuUuuAYO.
        ..YYAAAAAOO..
        ....YYYOO....
        """,
    "boss": """
        .i..........i.
        ir..........rR
        ir..wwwwww..rR
        irrwwwwwwwurrR
        .rRwwwwwwwuRR.
        ..wwwwwwwwwu..
        ..wkkwwwwkku..
        ..wkrkwwkrku..
        ..wkkkwwkkku..
        ..uwwwkkwwuU..
        ...UwwwwwuU...
        ....wkwwku....
        ....ukuukU....
        """,
    "replay": """
        ....wwcccc....
        ..wwcttttccc..
        .wct111111tct.
        .wt11w11111ct.
        wc111ww11111ct
        ct111wwww111ct
        ct111wwwwww1ct
        ct111wwwwmm1ct
        ct111wwmm111ct
        cc111wm11111ct
        .ct11m11111ct.
        .ccc111111cct.
        ..ttcccccctt..
        ....tttttt....
        """,
}


def pictures() -> dict[str, list[Image.Image]]:
    return {f"icon-{name}": [centred(text, 16)] for name, text in ICONS.items()}
