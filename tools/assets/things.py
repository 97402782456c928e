"""Everything of one tile that is not terrain or a creature."""

import math

from canvas import chance, drawn, mirrored, over, paint
from font import GLYPHS
from palette import FLOOR, INK, WALL, faded

# Each lock has a colour, its shade, and an emblem, so that none is told by colour alone.
LOCKS = [
    ("y", "Y", ".aaa. aa.aa a...a aa.aa .aaa."),
    ("b", "B", "aaaaa a...a a...a a...a aaaaa"),
    ("r", "R", "..a.. ..a.. .a.a. .a.a. aaaaa"),
    ("g", "G", "..a.. ..a.. aaaaa ..a.. ..a.."),
]

FLAG = ".nrr.... .nrrrr.. .nrrrrrr .nrrRR.. .nRR.... .n...... .n...... .n...... MmMM...."
MINE = "....M.... .M.ddd.M. ..dmMdd.. .dmMdddd. MdMdrdddM .ddddddd. ..ddddd.. .M.ddd.M. ....M...."
CROSS = "rr......rr rrr....rrr .rrr..rrr. ..rrrrrr.. ...rrrr... ...rrrr... ..rrrrrr.. .rrr..rrr. rrr....rrr rr......rr"
TICK = "........gg .......ggg ......ggg. gg...ggg.. ggg.ggg... .ggggg.... ..ggg..... ...g......"
WARNING = mirrored(".....o ....oo ....ok ...ook ...ook ..oook ..oooo .ooook oooooo")
ALERT = "yy yy yy yy yy .. yy"
CROWN = mirrored("w....w y...yy yy..yy yyy.yy yyyyyy ybyyyr yyyyyr YYYYYY")
PLINTH = mirrored("mmmmmm .MMMMM .MdMMM mmMMMM")
CHEST = mirrored(".nYnnn nnYnnn nnYnnn NNYNNN YYYYYy nnYnyk nnYnny NNYNNN NNYNNN")
CHEST_OPEN = mirrored(".nYnnn nNYNNN nNYNNN Ykkkkk Ykdddd YYYYYy nnYnyk nnYnny NNYNNN NNYNNN")
POTION = "...nn... ..mwwm.. ...mm... ..mddm.. .mrrrrm. mrwrrrRm mrwrrrRm mrrrrRRm .mRRRRm. ..mmmm.."
COINS = [".yyyy. ywyyyY ywyYyY yyyYyY yyyyYY .YYYY.", ".yy. ywyY ywYY yyYY yyyY .YY.", "wY wY yY yY yY yY", ".yy. Yywy YYyy YYyy Yyyy .YY."]
HEART = ".rrr...rrr. rwwrr.rrrrR rwrrrrrrrrR rrrrrrrrrrR .rrrrrrrrR. ..rrrrrrR.. ...rrrrR... ....rrR.... .....R....."
PICK = "...mmmmm.... .mmwwmmmmn.. mm.....mnnm. .......nnmm. ......nn.mmm .....nn...mm ....nn....mm ...nn.....mm ..nn......m. .nn......mm. NN.........."
GOAL = "mggggggg.. mgwwggggg. mggggggggg mggggGGG.. mGGGG..... m......... m......... m......... m......... m........."
FLAMES = ["..o.. ..oo. .oyo. oyyyo oywyo .oyo.", ".o... .oo.. .oyo. oyyo. oywyo .oyo.", "..... ..o.. .ooo. oyyyo oywyo .oyo.", "...o. ..oo. .oyo. .oyyo oywyo .oyo."]
SCONCE = "MmmmM .MnM. ..n.. ..N.."
CHEVRON = "ww.... www... .www.. ..www. ...www ..www. .www.. www... ww...."


def radius(x, y):
    return math.hypot(x - 7.5, y - 7.5)


def slab(x, y):
    if x == 15 or y == 15:
        return WALL[0]
    if y >= 13 or x == 14:
        return WALL[2]
    if x == 0 or y == 0:
        return WALL[5]
    return WALL[3] if chance("slab", x // 2, y) > 0.94 else WALL[4]


def dug(x, y):
    return WALL[0] if x == 15 or y == 15 else FLOOR[1] if chance("dug", x, y) > 0.95 else FLOOR[0]


def digit(number):
    """The font's digit, in bold."""
    ink = "bgrpocyw"[number - 1]
    rows = ["".join(ink if "#" in (a, b) else "." for a, b in zip(row + ".", "." + row)) for row in GLYPHS[str(number)]]
    return drawn(" ".join(rows))


def stairs(x, y):
    if x in (0, 15) or y in (0, 15):
        return WALL[1]
    if x in (1, 14) or y in (1, 14):
        return WALL[5] if y == 1 or x == 1 else WALL[4]
    step, tread = divmod(x - 2, 3)
    if y < 3 + step * 1.5:
        return INK["k"]
    return WALL[max(0, 5 - step - (0 if tread == 0 else 1 if tread == 1 else 2))]


def bars(x, y):
    if 1 < x < 14 and 1 < y < 14:
        return INK["m"] if x % 3 == 0 else INK["M"] if y % 4 == 0 else faded(INK["k"], 150)


def corners(x, y):
    u, v = min(x, 15 - x), min(y, 15 - y)
    return INK["w"] if min(u, v) == 0 and max(u, v) < 5 else None


def key(bright, dark, emblem):
    shaft = ["........", "........", "aaaaaaaa", "....z.z.", "....z.z."]
    rows = [head + tail for head, tail in zip(emblem.split(), shaft)]
    rows[2] = rows[2][:3] + "aa" + rows[2][5:] if "a.a." in rows[2] else rows[2]
    return drawn(" ".join(rows), a=bright, z=dark)


def door(bright, dark, emblem, side_on):
    def colour_at(x, y):
        if side_on:
            x, y = y, x
            if not 3 <= y <= 12:
                return None
        first, last = (3, 12) if side_on else (0, 15)
        if y in (first, last):
            return INK["k"]
        if y in (first + 1, last - 1) or x in (0, 15):
            return INK[dark]
        if not side_on and y in (2, 13):
            return INK[bright]
        return INK["N"] if x % 4 == 3 else INK["n"]

    return over(paint(colour_at), drawn(" ".join(["kkkkk"] * 5)), drawn(emblem, outline=False, a=bright))


def orb(size):
    return paint(lambda x, y: INK["w" if radius(x, y) < size - 2 else "p" if radius(x, y) < size - 1 else "P"] if radius(x, y) < size else None)


def pictures():
    start = paint(lambda x, y: INK["r"] if 5 < radius(x, y) < 7 or radius(x, y) < 2.3 else INK["R"] if radius(x, y) < 7.6 else None)
    chequers = paint(lambda x, y: INK["g" if ((x - 1) // 2 + (y - 1) // 2) % 2 else "G"] if 0 < x < 15 and 0 < y < 15 else None)
    blast = paint(lambda x, y: INK["y" if radius(x, y) < 5.5 else "r"] if radius(x, y) < 6 + 3 * chance("blast", x, y) else None)
    treasure = over(drawn(PLINTH, top=11), drawn(CROWN, top=2))
    ward = paint(lambda x, y: faded(INK["p"], 255 if radius(x, y) > 6.9 else 110) if radius(x, y) < 8 else None)
    return {
        "footprints": [drawn("ww.... ww.... ww.... ....ww ....ww ....ww", outline=False)],
        "dot": [drawn(".ww. wwww wwww .ww.")],
        "frame": [paint(corners)],
        "dug": [paint(dug), *map(digit, range(1, 9))],
        "slab": [paint(slab)],
        "flag": [drawn(FLAG, top=2)],
        "mine": [drawn(MINE)],
        "blown": [over(blast, drawn(MINE))],
        "wrong-flag": [over(drawn(FLAG, top=2, r="m", R="M"), drawn(CROSS))],
        "tick": [drawn(TICK)],
        "warning": [drawn(WARNING)],
        "stairs": [paint(stairs)],
        "stairs-shut": [over(paint(stairs), paint(bars))],
        "start": [start],
        "goal": [over(chequers, drawn(GOAL, top=1))],
        "treasure": [treasure],
        "treasure-warded": [over(treasure, ward)],
        "chest": [drawn(CHEST, top=5)],
        "chest-open": [drawn(CHEST_OPEN, top=4)],
        "potion": [drawn(POTION)],
        "coin": [*map(drawn, COINS)],
        "heart": [drawn(HEART)],
        "heart-lost": [drawn(HEART, r="d", R="d", w="M")],
        "pick": [drawn(PICK)],
        "key": [key(*lock) for lock in LOCKS],
        "door": [door(*lock, False) for lock in LOCKS],
        "door-side-on": [door(*lock, True) for lock in LOCKS],
        "torch": [over(drawn(SCONCE, top=9), drawn(flame, top=3, outline=False)) for flame in FLAMES],
        "bolt": [orb(4)],
        "alert": [drawn(ALERT)],
        "spark": [drawn("ww ww", outline=False)],
        "blob-shadow": [paint(lambda x, y: faded(INK["k"], 100) if math.hypot((x - 7.5) / 5.6, (y - 7.5) / 2.4) < 1 else None)],
        "chevron": [drawn(CHEVRON)],
    }
