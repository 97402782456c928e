"""The small effects of a blow or a step, and the pieces that a blow breaks off."""

from billows import DUST, Puff, billows, cold
from figures import Piece, figure
from PIL import Image, ImageDraw
from polar import haloed, sheer
from sketch import COLOURS, layered, part
from strips import split_strip

HIT_SPARK = """
    .............. ......y....... ......y.....y. ............o.
    .............. ......w.....y. .y....w....w.. o.............
    .............. ..y...w....w.. ..w...y...y... ..............
    ......y....... ...w.ywy.yw... ...y.......... ..............
    ......w....... ...ywwwwwwy... .............. ..............
    .....ywy...... ....wwwwww.... .............. ..............
    ...ywwwwwy.... ywwwwwwwwwwwy. ywy........ywy .............y
    .....ywy...... ...ywwwwwy.... .............. ..............
    ......w....... ....wwwwww.... .............. ..............
    ......y....... ...ywywy.yw... ...y......y... ..............
    .............. ..ww..w....y.. ..w........w.. ..............
    .............. .y....w....... .y....y....... ............o.
    .............. ......y....... ......w....... y.............
    .............. .............. ......y....... ......o.......
    """
DEBRIS = {
    "stone": """
        www... ...... ...... ......
        wmmww. ...w.. wwwwm. ......
        mmmmmw ..wmm. mmmaa. .wm...
        aammaM .wmmaa aaaMM. .maaa.
        aaaaMM wmaaMM aa.... .aMM..
        ..aMM. ...... ...... ......
        """,
    "wood": """
        ...w.w ...... ...... ......
        ...wuU wwww.. w.w... ......
        ..wuUU uUUuuw uwuw.. wwww..
        .wuUU. uuuU.. UuUuw. UUUUU.
        wuUU.. UUUUU. .UuUuw ......
        uUU... ...... ..UUU. ......
        """,
    "leaf": """
        ...lll ...... l..... ....l.
        .llgGg .lll.. lgl... ...lg.
        .lgGgg lgggg. gGgg.. n.gG..
        lgGggG GGGGgg .gGg.. .nn...
        .GGGG. .eGG.. ..GG.. ..Nlg.
        G..... ...... ....e. ...GG.
        """,
}
CHIPS = ["ww. maM", ".w ma aM", "wma"]


def hit_spark() -> list[Image.Image]:
    frames = [part(" ".join(rows), 1, 1, outline=False) for rows in split_strip(HIT_SPARK)]
    return [
        layered(sheer(haloed(frame, "o"), rim), frame)
        for frame, rim in zip(frames, (1, 1, 0.6, 0), strict=True)
    ]


def dust(frame: int) -> Image.Image:
    """Two curls roll apart along the ground, and a third lifts between them."""
    spread, swell, wear = (
        (2.6, 0.75, 0),
        (4, 1, 0),
        (4.8, 1, 0.08),
        (5.3, 0.9, 0.3),
        (5.8, 0.75, 0.5),
    )[frame]
    puffs = [
        Puff(7.5 + across * spread, 10.5 - lift * (frame + 1), radius * swell, cold(wear))
        for across, lift, radius in (
            (0.1, 1.5, 2.3),
            (-1, 0.7, 3.1),
            (1, 0.5, 3),
            (-0.45, -0.1, 1.8 - 0.3 * frame),
            (0.45, -0.2, 1.8 - 0.3 * frame),
        )
    ]
    return sheer(billows(16, puffs, DUST, (7.5, 12)), min(0.95, 1.3 - 0.18 * frame))


def gash(start: float, end: float, width: float, inks: str) -> Image.Image:
    """Part of a curved cut that runs down to the left. `inks` run from its edge to its core."""
    image = Image.new("RGBA", (24, 24))
    for layer, ink in enumerate(inks):
        for step in range(41):
            along = start + (end - start) * step / 40
            bow = 6 * along * (1 - along)
            x, y = 20.5 - 19 * along + bow, 1.5 + 19 * along + bow
            half = round(width * (1 - layer / len(inks)) * (1 - abs(step / 20 - 1) ** 1.5))
            line = [(round(x) - half, round(y)), (round(x) + half, round(y))]
            ImageDraw.Draw(image).line(line, COLOURS[ink])
    return image


def wall_slash(frame: int) -> Image.Image:
    """The cut flashes, throws sparks and chips, and cools to a dark notch."""
    cut = (
        haloed(gash(0, 0.6, 2, "yw"), "o"),
        haloed(gash(0, 1, 3.4, "yww"), "o"),
        haloed(gash(0.12, 1, 2, "oyw"), "R"),
        haloed(gash(0.22, 0.85, 1.4, "Ro"), "k"),
        sheer(gash(0.25, 0.8, 1.6, "k"), 0.6),
    )[frame]
    if frame == 0:
        return cut
    sparks = Image.new("RGBA", (24, 24))
    chips = []
    far, near = (7, 10, 11, 11.4)[frame - 1], (3, 7, 10, 11.4)[frame - 1]
    for across, down in ((-1, -0.3), (-0.65, -0.8), (-0.1, -1), (1, 0.15), (0.7, 0.7), (0.2, 1)):
        ends = [(round(12 + across * reach), round(12 + down * reach)) for reach in (near, far)]
        ImageDraw.Draw(sparks).line(ends, COLOURS["wyyo"[frame - 1]])
    for chip, (across, up) in zip(CHIPS, ((-2.3, 4.4), (2.2, 1.2), (0.7, 0.6)), strict=True):
        top = round(11 - up * frame + 0.7 * frame**2)
        chips.append(Piece(chip, round(11 + across * frame), top))
    return layered(sparks, cut, sheer(figure(24, *chips), (0, 1, 1, 0.6)[frame - 1]))


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "hit-spark": hit_spark(),
        "dust": [*map(dust, range(5))],
        "wall-slash": [*map(wall_slash, range(5))],
        **{
            f"debris-{name}": [figure(8, Piece(" ".join(rows), 1, 1)) for rows in split_strip(text)]
            for name, text in DEBRIS.items()
        },
    }
