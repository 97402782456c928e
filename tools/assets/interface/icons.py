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
        .5544334443.
        .54hnnNkk43.
        54hnNnNkkk43
        53hnNnNkkk33
        44aaaaMkkk43
        54hnNnNkOk43
        53hnNnNOYO33
        44hnNyyYyY43
        54hnNYNyLy43
        53aaaaMLLL33
        44hnNnNLwL43
        54hnNNLLwL43
        43nN.yyyyy32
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
        .wctt1111ttct.
        .wt11w11111ct.
        wct11ww1111tct
        ct111wwww111ct
        ct111wwwww11ct
        ct111wwwwm11ct
        ct111wwmm111ct
        cct11wm1111cct
        .ct11m11111ct.
        .cccc1111ccct.
        ..ttcccccctt..
        ....tttttt....
        """,
}


def pictures() -> dict[str, list[Image.Image]]:
    return {f"icon-{name}": [centred(text, 16)] for name, text in ICONS.items()}
