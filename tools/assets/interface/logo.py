"""The logo: gold letters on blocks of stone, before a maze and over a row of a mined board."""

from typing import NamedTuple

from canvas import chance
from PIL import Image, ImageDraw
from polar import haloed

from interface.board import MINE, lay_blast, lay_board
from interface.brush import lay, painted, squares

WIDTH, HEIGHT = 256, 64
# How far the stone reaches below a letter's face, in pixels.
DEPTH = 5

Pixels = set[tuple[int, int]]


class Letter(NamedTuple):
    """Each shape is a polygon, written as the x,y of its corners."""

    shape: str
    hole: str = ""


LETTERS = {
    "D": Letter(
        "0,0 18,0 22,2 25,5 27,9 27,29 25,33 22,36 18,38 0,38 0,36 3,33 3,5 0,2",
        "12,7 16,7 19,10 19,28 16,31 12,31",
    ),
    "E": Letter(
        "0,0 19,0 19,8 17,8 15,6 9,6 9,12 16,12 16,17 9,17 9,23 15,23 17,21 19,21 19,29"
        " 0,29 0,27 2,25 2,4 0,2"
    ),
    "P": Letter(
        "0,0 16,0 19,2 21,5 21,14 19,17 16,19 9,19 9,25 11,27 11,29 0,29 0,27 2,25 2,4 0,2",
        "10,6 13,6 14,7 14,12 13,13 10,13",
    ),
    "W": Letter(
        "0,0 9,0 9,2 8,3 11,17 14,3 19,3 22,17 25,3 24,2 24,0 33,0 33,2 31,4 25,29 20,29"
        " 17,18 16,18 13,29 8,29 2,4 0,2"
    ),
    "A": Letter(
        "8,0 17,0 23,25 25,27 25,29 15,29 15,27 16,26 15,23 9,23 8,26 9,27 9,29 0,29 0,27 2,25 8,2",
        "12,9 13,9 14,17 11,17",
    ),
    "R": Letter(
        "0,0 16,0 19,2 21,5 21,12 18,16 21,25 23,27 23,29 15,29 11,18 9,18 9,25 11,27 11,29"
        " 0,29 0,27 2,25 2,4 0,2",
        "10,6 13,6 14,7 14,11 13,12 10,12",
    ),
    "N": Letter(
        "0,0 9,0 18,19 18,4 16,2 16,0 27,0 27,2 25,4 25,38 18,38 9,19 9,34 11,36 11,38 0,38"
        " 0,36 2,34 2,4 0,2"
    ),
}
# Where each letter's face begins. They all hang from one line.
LEFTS = [3, 32, 53, 74, 96, 127, 154, 179, 204, 225]
TOP = 15
BANNER = """
    Lwy..iiii.....................
    yyYiirrrrrr...................
    hnirrrrrrrrrR.....iiiir.......
    hnrrrrrrrrrrRR..iirrrrrrr.....
    hnrrrrrrrrrrRRRrrrrrrrrrrrrr..
    hnrrrrrrrrrrRRRrrrrrrrrrrrrrrR
    hnrrrrrrrrrrRRRrrrrrrrrRRRRR..
    hnrrrrrrrrrrRRRrrrrrRRRR......
    hnrrrRRRRRrrRRRrrrRRR.........
    hnrRRR...RRRRRvRRRR...........
    hnR........Rvvv...............
    hn............................
    hn............................
    hn............................
    hn............................
    hn............................
    hn............................
    nN............................
    """
# The left half of the maze, one letter to 2 pixels.
MAZE = """
    ..........................#####################
    ..........................#.......#.....#.....#
    ............###########.###.#####.#.###.#.###.#
    ............#.....#.......#.#...#...#.#...#...#
    ..#########.#.###.#.#####.#.#.#.#####.#####.###
    ..#.......#...#...#.#...#...#.#.......#.......#
    ###.#####.#####.###.#.#.#####.#######.#.#####.#
    """
GLINT = "...w... ...w... ..LwL.. wwwwwww ..LwL.. ...w... ...w..."
EYES = "rr.....rr Ryyr.ryyR .RRR.RRR."
# A crack is dark, and the gold catches the light on its lower lip.
CRACKS = [
    ("..O .OL .O. OL. O.. .O.", 20, 16),
    ("OO... LLO.. ..OOO ..LLL", 55, 35),
    ("O.. OL. .O. .OL", 86, 15),
    ("..OO OOLL LL..", 144, 34),
    ("OO.. LLO. ..LO", 180, 24),
    ("...OO .OOLL OLL..", 245, 41),
]


def face(letter: Letter, left: int) -> Pixels:
    mask = Image.new("1", (40, 40))
    for polygon, fill in ((letter.shape, 1), (letter.hole, 0)):
        corners = [int(number) for number in polygon.replace(",", " ").split()]
        if corners:
            ImageDraw.Draw(mask).polygon(corners, fill)
    return {(left + x, TOP + y) for x in range(40) for y in range(40) if mask.getpixel((x, y))}


def gold_at(faces: Pixels, x: int, y: int) -> str:
    """A bevel lit from the upper left, round a face that grows warmer toward its foot."""

    def edge(right: int, down: int) -> bool:
        return (x + right, y + down) not in faces

    band = sum(y + (x + y) % 2 > limit for limit in (19, 30, 39))
    if edge(0, -1):
        return "wwLy"[band]
    if edge(0, 1):
        return "O"
    if edge(1, 0):
        return "YYOO"[band]
    if edge(-1, 0) or edge(0, -2):
        return "LLLy"[band]
    if edge(0, 2) or edge(2, 0):
        return "AAYY"[band]
    return "LyAo"[band]


def word() -> Image.Image:
    faces: Pixels = set()
    for name, left in zip("DEEPWARREN", LEFTS, strict=True):
        faces |= face(LETTERS[name], left)

    def stone_at(x: int, y: int) -> str:
        for depth in range(1, DEPTH + 1):
            if (x, y - depth) in faces:
                return "2" if chance("pit", x // 2, y) > 0.88 else ".k4332"[depth]
        return "."

    image = haloed(painted(WIDTH, HEIGHT, stone_at), "k")
    gold = painted(WIDTH, HEIGHT, lambda x, y: gold_at(faces, x, y) if (x, y) in faces else ".")
    image.alpha_composite(haloed(gold, "k"))
    for crack, left, top in CRACKS:
        lay(image, crack, left, top, outline=False)
    return image


def maze() -> Image.Image:
    """The maze on both sides of the flag, and the darkness behind the letters."""
    rows = MAZE.split()

    def wall(x: int, y: int) -> bool:
        column, row = (min(x, WIDTH - 1 - x) - 14) // 2, (y - 1) // 2
        return 0 <= row < len(rows) and 0 <= column < len(rows[row]) and rows[row][column] == "#"

    def ink_at(x: int, y: int) -> str:
        if wall(x, y):
            return "3" if wall(x, y - 1) else "4"
        is_under_wall = any(wall(x, above) for above in range(y))
        return "0" if 14 <= x < WIDTH - 14 and y < 52 and (is_under_wall or y > TOP) else "."

    return haloed(painted(WIDTH, HEIGHT, ink_at), "k")


def board() -> Image.Image:
    """A row of cells, with a blast in the middle."""
    image = Image.new("RGBA", (WIDTH, HEIGHT))
    lay_board(image, "##21.1F2...2F1.12##", 11, 24, 51)
    lay_blast(image, (128, 53), 11, 12)
    row = Image.new("RGBA", image.size)
    row.paste(image.crop((0, 49, WIDTH, 62)), (0, 49))
    return haloed(row, "k")


def pictures() -> dict[str, list[Image.Image]]:
    image = maze()
    image.alpha_composite(board())
    lay(image, BANNER, 112, 1)
    image.alpha_composite(word())
    mine = Image.new("RGBA", image.size)
    lay(mine, MINE, 120, 44)
    image.alpha_composite(haloed(mine, "o"))
    lay(image, EYES, 87, 45, outline=False)
    for left, top in ((2, 12), (247, 12)):
        lay(image, GLINT, left, top, outline=False)
    return {"logo": squares(haloed(image, "k"))}
