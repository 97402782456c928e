"""The Cellars: warm brick under pale coping, cool flagstones, and everything square."""

from biomes import basins, ground, hazards, props, walls
from biomes import cellars_drawings as drawings
from biomes.brush import Colour, Picture, Pictures, chance, cut, faded, over, paint, ramp, tone
from biomes.cellars_drawings import CELLARS
from biomes.patterns import Scatter, noise
from biomes.shapes import FACE, Shape, series

STONE, FLOOR, WOOD, LEAF = CELLARS.stone, CELLARS.floor, CELLARS.wood, CELLARS.leaf
BRICK = ramp("2b181b 552c28 743c2e 915037 ad6b46")
FOOTINGS = ramp("1c1418 261b1e 2f2123 382827 43302c")
CLAY = ramp("1e1519 36251f 503626 6e4c31 8f683f b08a56")
MUD = ramp("382d2b 443732 4b3d36 57473d 6e6055")
TILES = ramp("4a3733 634940 6c5044 775949")

CLODS = Scatter("clods", 3, 3)
FLAGS = [
    [(0, 0, 16, 16)],
    [(0, 0, 16, 16)],
    [(0, 0, 16, 8), (0, 8, 16, 8)],
    [(0, 0, 16, 16)],
    [(0, 0, 10, 16), (10, 0, 6, 7), (10, 7, 6, 9)],
    [(0, 0, 16, 10), (0, 10, 7, 6), (7, 10, 9, 6)],
    [(0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
    [(0, 0, 16, 16)],
]


def coping(shape: Shape, x: int, y: int) -> Colour | None:
    depth, place = shape.depth(x, y), walls.along(shape, x, y)
    front = walls.is_front(shape, x, y)
    if depth > (6 if front else 7):
        return None
    # The front has no outline, because the face begins there.
    row = depth if front else depth - 1
    if row in (0, 6):
        return STONE[0]
    if place % 16 in (4, 12) or row == 5:
        return STONE[2] if row == 5 and place % 8 == 4 else STONE[3]
    if row == 1 or (place % 8 == 5 and row < 3):
        return STONE[5]
    return STONE[3] if chance("pitted", x, y) > 0.94 else STONE[4]


def brickwork(x: int, y: int) -> Colour:
    if y == 0:
        return STONE[2]
    course, row = divmod(y - 1, 3)
    brick, column = divmod((x + 4 * course + 1) % 16, 8)
    if row == 2 or column == 7:
        return BRICK[0 if y == 9 else 1]
    fired = 2.2 + 0.9 * chance("fired", course, brick) + (row == 0 and column < 5)
    return tone(BRICK, fired - (1.4 if y == 1 else 0.5 if course == 2 else 0))


def footings(x: int, y: int) -> Colour:
    """The keep's foundations: courses of great blocks."""
    course, row = divmod(y, 8)
    joints = [n * 16 + course % 2 * 8 + int(chance("joint", course, n) * 7) for n in range(4)]
    column, block = min(((x - joint) % 64, n) for n, joint in enumerate(joints))
    if row == 7 or column == 0 or (column == 1 and row in (0, 6)):
        return FOOTINGS[0]
    level = 1.2 + 1.6 * chance("block", course, block) + (row == 0) - (row == 6) * 0.6
    return tone(FOOTINGS[1:], level - 1 + 0.9 * (noise("worn", x, y * 2, 4, 64) - 0.5))


def earth_bank(x: int, y: int) -> Colour | None:
    level = 1.9 + 1.1 * walls.heap_tone(CLODS, 3.4, x, y * 2) - (y in (0, 9)) * 1.3
    return CELLARS.texture(drawings.ROOTS)(x, y) or tone(CLAY, level)


def herringbone(shape: Shape, x: int, y: int) -> Colour:
    if (inset := shape.inset(x, y)) < 2:
        return FLOOR[1] if inset > 1 else FLOOR[0]
    (column, u), (row, v) = divmod(x, 4), divmod(y, 4)
    # Along a diagonal: a brick's left half, its right half, then a brick's foot and its head.
    part = (column - row) % 4
    if (u == 3 and part != 0) or (v == 3 and part != 3):
        return TILES[0]
    is_lit = v == 0 and part != 2
    return TILES[1 + (part < 2) + is_lit]


def flagstone(variant: int, x: int, y: int) -> Colour:
    left, top, wide, high = next(
        flag for flag in FLAGS[variant] if 0 <= x - flag[0] < flag[2] and 0 <= y - flag[1] < flag[3]
    )
    u, v = x - left, y - top
    corner = min(u, wide - 2 - u) + min(v, high - 2 - v)
    if u == wide - 1 or v == high - 1 or corner < 2 * chance("chip", variant, x // 8, y // 8):
        return FLOOR[1]
    if v == 0 and chance("lip", variant, x // 3) > 0.2:
        return FLOOR[3]
    worn = noise(f"flag{variant}", x + y, y * 2, 8, 32) + 0.12 * chance("grain", variant, x, y)
    return ramp("60585b")[0] if worn > 0.66 else FLOOR[2]


def mud(variant: int) -> Picture:
    def damp(x: int, y: int) -> Colour:
        return MUD[2 if noise(f"mud{variant}", x, y * 2, 4) > 0.5 else 1]

    marks = [("hf. aaa", "aa"), ("DD... ..DDC",), ("aaa", "f", ".aa"), ("a", "ff")]
    return ground.strewn(CELLARS, damp, f"mud{variant}", *marks[variant])


def mould(x: int, y: int, depth: float) -> Colour | None:
    if depth < 0.13:
        return faded(LEAF[1], 110)
    growth = noise("mould", x, y, 2) + min(depth, 0.35)
    return faded(LEAF[2], 200) if growth > 0.9 else faded(LEAF[1], 190)


def slab_face(x: int, y: int) -> Colour:
    return STONE[3] if x in (2, 12) and y in (2, 10) else STONE[4]


def pictures() -> Pictures:
    draw = CELLARS.draw
    tops, pillars = zip(*map(CELLARS.tall, drawings.PILLARS), strict=True)
    shore = basins.Bank(basins.soft_lip(FLOOR[0], STONE[0]), roughness=1.2)
    brink = basins.Bank(basins.kerb(lambda _x, _y: STONE[3], STONE[1]), radius=3)
    sconce = CELLARS.sprite(drawings.SCONCE, 9)
    return {
        "brick": walls.walls(coping, brickwork, STONE[0]),
        "rock": walls.walls(walls.heaped(CLODS, 3.9, CLAY, 6.5, 1.5), earth_bank, CLAY[0], 6),
        "bedrock": cut(paint(footings, 64)),
        "corridor": series(herringbone),
        "flagstones": ground.variants(flagstone, 8),
        "earth": [*map(mud, range(4))],
        "moss": ground.patches(mould),
        "shadow": ground.shadows(),
        "cracks": ground.cracks(),
        "rubble": props.drawings(CELLARS, *drawings.RUBBLE),
        "slab": [ground.slab(CELLARS, slab_face)],
        "stairs": [draw(ground.STAIRS)],
        **props.hangings(CELLARS, drawings.HANGINGS),
        "torch": [over(sconce, draw(flame, FACE - 3)) for flame in props.TORCH_FLAMES],
        "water": basins.water(shore, CELLARS.water, FLOOR[0]),
        "ripple": basins.ripples(CELLARS),
        "pit": basins.pit(brink, BRICK[:4], basins.courses),
        "pillar": [*pillars],
        "pillar-top": [*tops],
        **hazards.tall_grass(CELLARS, "FED"),
        "spikes": hazards.spikes(CELLARS, hazards.plate("aehi")),
        "secret": hazards.secret(CELLARS),
        "secret-rubble": [draw(props.STONES)],
        "barrel": hazards.barrel(CELLARS),
        "pot": [*map(CELLARS.standing, drawings.POTS)],
        "shards": [draw(props.SHARDS, 7)],
        "gate": hazards.gate(CELLARS, props.PORTCULLIS, props.PORTCULLIS_SIDE_ON),
        "lamp": props.candles(CELLARS),
        "decor": props.drawings(CELLARS, *drawings.DECOR),
        "air": props.drawings(CELLARS, "z", "5", "5z", "5"),
    }
