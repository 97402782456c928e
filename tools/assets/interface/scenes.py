"""An illustration of each kind of level, for the large cards."""

import math
from collections.abc import Callable

from canvas import chance
from figures import flipped
from PIL import Image, ImageDraw

from interface import scene_drawings as cast
from interface.board import MINE, lay_board
from interface.brush import INKS, lay, painted
from interface.frames import rimmed

SIDE = 48

# One letter to 4 pixels.
DUNGEON = """
    ############
    #......#####
    #......#####
    #..........#
    #..........#
    #......##..#
    #......##..#
    ##..###....#
    ##..###....#
    ##.........#
    ##.........#
    ############
    """
# Walls are 3 pixels thick and passages 6 wide.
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
    ###########
    #.........#
    #.........#
    #.........#
    ###.....###
    #.........#
    #.###.###.#
    #.#...#...#
    #.#.###.#.#
    #.#.....#.#
    ###########
    """

IsWall = Callable[[int, int], bool]
InkAt = Callable[[int, int], str]


def walls_of(plan: str, thickness: int, passage: int) -> IsWall:
    """The rows and columns of `plan` are by turns `thickness` and `passage` pixels wide."""
    rows = plan.split()

    def index(pixel: int) -> int:
        cell, within = divmod(min(max(pixel, 0), SIDE - 1), thickness + passage)
        return 2 * cell + (within >= thickness)

    return lambda x, y: rows[index(y)][index(x)] == "#"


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


def lit(image: Image.Image, lamp_x: int, lamp_y: int, reach: int, night: int) -> Image.Image:
    """Rings of warm light round a lamp. `night` is how dark the rest is, from 0 to 255."""
    veil = Image.new("RGBA", image.size, (*INKS["k"][:3], night))
    rings = (("k", night // 2, 1.0), ("o", 20, 0.72), ("o", 60, 0.46), ("y", 90, 0.25))
    for ink, opacity, share in rings:
        ImageDraw.Draw(veil).circle(
            (lamp_x, lamp_y), round(reach * share), (*INKS[ink][:3], opacity)
        )
    return Image.alpha_composite(image, veil)


def brick_at(x: int, y: int) -> str:
    if y % 3 == 2 or (x + y // 3 * 3) % 6 == 0:
        return "H"
    return "n" if y % 3 == 0 else "N"


def flagstone_at(x: int, y: int) -> str:
    if y % 4 == 3 or (x + y // 4 * 3) % 6 == 0:
        return "2"
    return "3" if chance("flagstone", (x + y // 4 * 3) // 6, y // 4) > 0.3 else "D"


def stone_top(is_wall: IsWall) -> InkAt:
    """A pale kerb round dark rock."""

    def ink_at(x: int, y: int) -> str:
        for distance, ink in ((1, "5"), (2, "4")):
            steps = (-distance, 0, distance)
            if not all(is_wall(x + right, y + down) for right in steps for down in steps):
                return "3" if (x + y) % 5 == 0 else ink
        return "1"

    return ink_at


def dungeon() -> Image.Image:
    is_wall = walls_of(DUNGEON, 4, 4)
    image = lit(level(is_wall, stone_top(is_wall), brick_at, 5, flagstone_at), 16, 10, 26, 70)
    lay(image, cast.BRACKET, 15, 8)
    lay(image, cast.TORCH, 14, 2, outline=False)
    lay(image, cast.HERO, 8, 15)
    lay(image, cast.CHEST, 33, 35)
    lay(image, cast.OOZE, 11, 37)
    return image


def maze() -> Image.Image:
    is_wall = walls_of(HEDGES, 3, 6)

    def leaves_at(x: int, y: int) -> str:
        inks = "gggGG" if is_wall(x, y - 1) else "llg"
        return inks[int(chance("leaf", x, y) * len(inks))]

    def front_at(x: int, drop: int) -> str:
        return "G" if drop == 0 and x % 3 == 0 else "e"

    image = level(is_wall, leaves_at, front_at, 2, lambda x, y: "H" if is_wall(x - 1, y) else "N")
    way = [(6, 42), (15, 42), (15, 33), (6, 33), (6, 6), (24, 6), (24, 15), (15, 15), (15, 24)]
    way += [(33, 24), (33, 33), (42, 33), (42, 15), (33, 15), (33, 6), (38, 6)]
    ImageDraw.Draw(image).line(way, INKS["y"])
    lay(image, cast.CROWN, 37, 4)
    lay(image, ".ir. irrR rrRR .RR.", 4, 40)
    return image


def minefield() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    lay_board(image, "#### 12F# .13# ..1#", 11, 2, 2)
    lay(image, MINE, 29, 28)
    return Image.alpha_composite(painted(SIDE, SIDE, lambda x, y: "0"), image)


def blast(middle_x: int, middle_y: int) -> Image.Image:
    def ink_at(x: int, y: int) -> str:
        right, down = x - middle_x, y - middle_y
        ray, across = divmod(math.atan2(down, right) / math.tau * 13 % 13, 1)
        reach = 13 + (7 + 7 * chance("ray", ray)) * (1 - abs(2 * across - 1)) ** 1.4
        share = math.hypot(right, down) / reach
        return "wwwwwwwwwwLyyyyooorr"[int(share * 20)] if share < 1 else "."

    return painted(SIDE, SIDE, ink_at)


def mined_rooms() -> Image.Image:
    image = painted(SIDE, SIDE, brick_at)
    lay_board(image, "#### 1##1", 12, 0, 25)
    image = lit(image, 24, 32, 34, 150)
    image.alpha_composite(blast(24, 33))
    lay(image, MINE, 16, 26)
    lay(image, cast.FLUNG_RAT, 11, 5)
    for left, top in ((5, 17), (40, 19), (41, 7), (5, 6)):
        lay(image, "54 43", left, top)
    return image


def hunted_maze() -> Image.Image:
    is_wall = walls_of(HUNTED, 3, 6)
    image = level(
        is_wall,
        lambda x, y: "4" if is_wall(x, y - 1) else "5",
        lambda x, y: "2",
        2,
        lambda x, y: "1",
    )
    image = lit(image, 34, 38, 22, 130)
    lay(image, cast.HUNTER, 8, 3)
    for left, top in (
        (23, 25),
        (22, 29),
        (19, 33),
        (15, 34),
        (14, 38),
        (17, 42),
        (21, 41),
        (25, 43),
    ):
        lay(image, "cc", left, top, outline=False)
    lay(image, cast.HERO, 30, 32)
    return image


def siege() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    lay_board(image, "###### ##F### #2112# #1..1F #1..2# ######", 8, 0, 0)
    image = Image.alpha_composite(image, rimmed(SIDE, "", "", "."))
    lay(image, cast.HERO, 20, 22)
    lay(image, cast.SKELETON, 3, 4)
    lay(image, flipped(cast.GOBLIN), 32, 4)
    lay(image, cast.RAT, 3, 38)
    lay(image, cast.BAT, 31, 37)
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
