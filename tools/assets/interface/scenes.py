"""An illustration of each kind of level, for the large cards."""

import math
from collections.abc import Callable

from canvas import chance
from figures import flipped
from PIL import Image, ImageDraw
from polar import haloed

from interface import scene_drawings as cast
from interface.board import MINE, lay_blast, lay_board
from interface.brush import INKS, lay, painted
from interface.frames import cornered, rimmed

SIDE = 48

HEDGES = """
    ###########
    #.....#...#
    #.###.#.###
    #.#...#...#
    #.#.#####.#
    #.#.....#.#
    #.#####.#.#
    #...#.....#
    ###.#.#####
    #...#.....#
    ###########
    """
HUNTED = """
    #####.###########
    #...#.....#.....#
    #.#.#####.#.###.#
    #.#.....#.#...#.#
    #.###.#.#.###.###
    #...#.#.#.......#
    ###.#.#.###.....#
    #.....#.........#
    #################
    """

IsWall = Callable[[int, int], bool]
InkAt = Callable[[int, int], str]


def walls_of(plan: str, thickness: int, passage: int) -> IsWall:
    """The rows and columns of `plan` are by turns `thickness` and `passage` pixels wide."""
    rows = plan.split()

    def index(pixel: int) -> int:
        cell, within = divmod(max(pixel, 0), thickness + passage)
        return 2 * cell + (within >= thickness)

    return lambda x, y: rows[min(index(y), len(rows) - 1)][index(x)] == "#"


def level(is_wall: IsWall, top: InkAt, front: InkAt, height: int, floor: InkAt) -> Image.Image:
    """Walls seen from above and in front. `front` is given x and the pixels below the top."""

    def ink_at(x: int, y: int) -> str:
        if is_wall(x, y):
            return top(x, y)
        for drop in range(height):
            if is_wall(x, y - 1 - drop):
                return front(x, drop)
        return floor(x, y)

    return painted(SIDE, SIDE, ink_at)


def lit(image: Image.Image, lamp: tuple[int, int], reach: int, night: int) -> Image.Image:
    """Rings of warm light round a lamp. `night` is how dark the rest is, from 0 to 255."""
    veil = Image.new("RGBA", image.size, (*INKS["k"][:3], night))
    rings = (("k", night // 2, 1.0), ("o", 15, 0.75), ("o", 50, 0.5), ("o", 105, 0.27))
    for ink, opacity, share in rings:
        ImageDraw.Draw(veil).circle(lamp, round(reach * share), (*INKS[ink][:3], opacity))
    return Image.alpha_composite(image, veil)


def brick_at(x: int, y: int) -> str:
    if y % 4 == 3 or (x + y // 4 * 4) % 8 == 0:
        return "H"
    return "n" if y % 4 == 0 and chance("brick", (x + y // 4 * 4) // 8, y) > 0.3 else "N"


def dungeon() -> Image.Image:
    """A room from within. A corridor leads through an arch to another room, and its treasure."""
    middle, horizon, floor = 31, 22, 35

    def from_arch(x: int, y: int) -> float:
        return math.hypot(x - middle, min(0, y - 18))

    def flagstone_at(x: int, y: int) -> str:
        row = sum(y > joint for joint in (31, 34, 38, 43))
        across = (x - middle) / (y - horizon) * 1.6 + row / 2
        is_joint = y in (31, 34, 38, 43) or across % 1 < 1.6 / (y - horizon)
        return "2" if is_joint else "4" if y in (35, 39, 44) else "3"

    def ink_at(x: int, y: int) -> str:
        distance = from_arch(x, y)
        if y >= floor:
            return flagstone_at(x, y)
        if distance > 13.5:
            return brick_at(x, y)
        if distance > 10.5:
            angle = math.degrees(math.atan2(18 - y, x - middle))
            is_joint = y % 5 == 4 if y > 18 else (angle + 17) % 26 < 5
            return "2" if is_joint else "5" if distance > 12.4 else "4"
        if y >= 29 and distance < y - 23:
            return flagstone_at(x, y)
        return "k10121"[min(5, int(10.5 - distance))] if distance > 5.5 else "0"

    image = lit(painted(SIDE, SIDE, ink_at), (10, 12), 34, 70)
    lay(image, cast.FAR_ROOM, middle - 5, 15, outline=False)
    lay(image, cast.CHEST, middle - 3, 24)
    lay(image, cast.BRACKET, 8, 15)
    lay(image, cast.TORCH, 7, 6, outline=False)
    lay(image, cast.HERO, 9, 31)
    return image


def maze() -> Image.Image:
    is_wall = walls_of(HEDGES, 3, 6)

    def leaves_at(x: int, y: int) -> str:
        inks = "gggGG" if is_wall(x, y - 1) else "llg"
        return inks[int(chance("leaf", x, y) * len(inks))]

    def front_at(x: int, drop: int) -> str:
        return "G" if drop == 0 and x % 3 == 0 else "e"

    image = level(is_wall, leaves_at, front_at, 2, lambda x, y: "k" if is_wall(x - 1, y) else "H")
    way = [(6, 42), (15, 42), (15, 33), (6, 33), (6, 6), (24, 6), (24, 15), (15, 15), (15, 24)]
    way += [(33, 24), (33, 33), (42, 33), (42, 15), (33, 15), (33, 6), (38, 6)]
    ImageDraw.Draw(image).line(way, INKS["y"])
    lay(image, cast.CROWN, 37, 5)
    lay(image, cast.SMALL_HERO, 4, 38)
    return image


def minefield() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    lay_board(image, "##F# 123F ..2# ..1#", 11, 2, 2)
    cursor = cornered(Image.new("RGBA", (12, 12)), cast.CURSOR_CORNER)
    image.alpha_composite(haloed(cursor, "k"), (34, 23))
    lay(image, cast.PICK, 15, 29)
    lay(image, cast.HERO, 7, 28)
    return image


def mined_rooms() -> Image.Image:
    image = painted(SIDE, SIDE, brick_at)
    lay_board(image, "#### ####", 12, 0, 27)
    image = lit(image, (24, 32), 28, 170)
    lay_blast(image, (24, 33), 13, 14)
    lay(image, MINE, 16, 26)
    lay(image, cast.FLUNG_RAT, 11, 4)
    for left, top in ((5, 17), (40, 19), (41, 6), (5, 6)):
        lay(image, ".54 543 43.", left, top)
    return image


def hunted_maze() -> Image.Image:
    is_wall = walls_of(HUNTED, 2, 4)

    def glow_at(x: int, y: int) -> str:
        ring = int(math.hypot(x - 23.5, y - 22) / 5 + (x + y) % 2 * 0.25)
        return "rrrRRvv0"[min(ring, 7)]

    image = painted(SIDE, SIDE, glow_at)
    lay(image, cast.HUNTER, 3, 2)
    walls = level(is_wall, lambda x, y: "5", lambda x, drop: "3", 1, lambda x, y: "0")
    image.paste(lit(walls, (41, 18), 15, 70), (-1, 23))
    lay(image, cast.CLAW, 5, 22)
    lay(image, flipped(cast.CLAW), 37, 22)
    trail = [(14, 23), (16, 27), (21, 26), (26, 27), (25, 32), (27, 36), (29, 39), (33, 41)]
    for left, top in trail:
        lay(image, "cc tt", left, top, outline=False)
    lay(image, cast.SMALL_HERO, 38, 38)
    return image


def siege() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    lay_board(image, "###### ##F### #2112# #1..1F #1..2# ######", 8, 0, 0)
    image = lit(image, (24, 26), 21, 130)
    lay(image, cast.HERO, 20, 22)
    lay(image, cast.SKELETON, 3, 4)
    lay(image, flipped(cast.GOBLIN), 32, 4)
    lay(image, cast.RAT, 3, 37)
    lay(image, cast.BAT, 31, 38)
    return image


def framed(image: Image.Image) -> Image.Image:
    result = Image.new("RGBA", image.size)
    result.paste(image, mask=rimmed(SIDE, "", "", "k", notch=2))
    return Image.alpha_composite(result, rimmed(SIDE, "kY", "kO", ".", notch=2))


def pictures() -> dict[str, list[Image.Image]]:
    scenes = {
        "dungeon": dungeon(),
        "maze": maze(),
        "minefield": minefield(),
        "mined-rooms": mined_rooms(),
        "hunted-maze": hunted_maze(),
        "siege": siege(),
    }
    return {f"scene-{name}": [framed(image)] for name, image in scenes.items()}
