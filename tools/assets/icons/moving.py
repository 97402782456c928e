"""Small things that move: a flag on a bomb, two bolts, a sword's sweep and a campfire."""

from PIL import Image
from polar import shaded, sheer
from sketch import centred, layered, part, recoloured

BOMB = """
    ..MMMd.s
    .MwmMdd.
    MMmMMddM
    MMMMdddM
    MMMddddM
    .MddddM.
    ..MMMM..
    """
POLE = "y w w w w m m"
PENNANTS = [
    "iir..... rrrrir.. rrrrrrrr rrRRR... RR......",
    "ii...... rrrir..r rrrrrrr. rrrRRR.. RRR.....",
    "iiir.... rrrrrr.. rrrrrrr. rRR..RRr R.......",
    "i....... rriiir.. rrrrrrrr rrrrRR.. RRRR....",
]
SPARKS = [".o. owo .o.", "y.y .w. ..y", ".y. ywy .y.", "..o .y. ..."]
COINS = [
    "..yyy.. .ywwyY. ywyYyyY ywyYyyY yyyYyyY .yyyyY. ..YYY..",
    "...y... ..wyY.. .ywYyY. .ywYyY. .yyYyY. ..yyY.. ...Y...",
    "...w... ...wY.. ...wY.. ...yY.. ...yY.. ...yY.. ...Y...",
    "...y... ..ywY.. .YyYwy. .YyYwy. .YyYyy. ..YyY.. ...Y...",
]
COIN_TRAILS = ["..YY .... Yyyw .... .YYy", ".YYy .... .Yyw .... ..YY"]
JAVELIN = """
    rr......ww....
    .rr.....ywww..
    ..sssssnywwwww
    .RR.....YmmM..
    RR......MM....
    """
LOGS = """
    ..sn......nS..
    ..Nnnnoonnnn..
    mM.nnnNNnnN.mM
    MMsnNmMMmNnSMM
    """
FLAMES = [
    """
    ....r...
    ...rr..o
    ...ror..
    ..roor..
    .rroyor.
    .royyorr
    rooywyor
    roywwyor
    roywwyor
    .royyor.
    """,
    """
    .......o
    .....r..
    .o..rr..
    ...ror..
    ..rooor.
    r.royor.
    rroyyyor
    roywwyor
    roywwyor
    .royyor.
    """,
    """
    .o......
    ...r....
    ...rr...
    ..ror..r
    ..roor.r
    .royyorr
    royywoor
    roywwyor
    roywwyor
    .royyor.
    """,
    """
    ..r.....
    ..rr....
    ..ror.y.
    .roor...
    .royor..
    rroyyor.
    roywyorr
    roywwyor
    roywwyor
    .royyor.
    """,
]


def live_flag(frame: int) -> Image.Image:
    return layered(
        part(BOMB, 2, 8),
        part(PENNANTS[frame], 6, 1),
        part(POLE, 5, 1),
        part(PENNANTS[frame], 6, 1, outline=False),
        part(SPARKS[frame], 10, 7, outline=False),
    )


def coin_shot(frame: int) -> Image.Image:
    trail = part(COIN_TRAILS[frame % 2], 1, 5, outline=False)
    return layered(trail, part(COINS[frame], 6, 4))


def whirl(frame: int) -> Image.Image:
    """The blade's trail is widest at its head, and has gone all the way round by frame three."""
    head, length = (20, 150, 290, 380)[frame], (150, 270, 355, 250)[frame]
    widest = (10, 13, 13, 5)[frame]

    def trail_at(angle: float, distance: float) -> str:
        behind = (head - angle) % 360
        depth = 31.5 - distance
        width = min(widest * (1 - behind / length) ** 0.8, behind * 0.8) if behind < length else 0
        if not 0 <= depth < width:
            return "."
        return "wwwmcb"[int(6 * depth / width)]

    def streak_at(angle: float, distance: float) -> str:
        for radius, lag in ((16, 25), (12, 70), (20, 170)):
            if abs(distance - radius) < 0.55 and lag < (head - angle) % 360 < lag + length / 3:
                return "w"
        return "."

    image = layered(sheer(shaded(64, streak_at), 0.6), shaded(64, trail_at))
    return sheer(image, 0.6 if frame == 3 else 1)


def campfire(frame: int) -> Image.Image:
    return layered(part(FLAMES[frame], 4, 1), part(LOGS, 1, 11))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "live-flag": [*map(live_flag, range(4))],
        "coin-shot": [*map(coin_shot, range(4))],
        "whirl": [*map(whirl, range(4))],
        "javelin": [centred(JAVELIN), centred(recoloured(JAVELIN, m="w", M="m", r="i", R="r"))],
        "campfire": [*map(campfire, range(4))],
    }
