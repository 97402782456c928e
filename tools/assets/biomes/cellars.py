"""The Cellars: warm brick under pale coping, cool flagstones, and everything square."""

from biomes import basins, ground, hazards, props, walls
from biomes import cellars_drawings as drawings
from biomes.brush import Colour, Picture, Pictures, chance, cut, faded, over, paint, ramp, tone
from biomes.cellars_drawings import CELLARS
from biomes.patterns import Scatter, noise
from biomes.shapes import FACE, Shape, series

STONE, FLOOR, LEAF = CELLARS.stone, CELLARS.floor, CELLARS.leaf
BRICK = ramp("261619 472524 66352b 824732 9e6040")
FOOTINGS = ramp("1f161a 2e2123 382828 42302e 4e3934")
CLAY = ramp("1e1519 35261f 4f3929 6a5037 876c49 a68c62")
MUD = ramp("52443e 584a42")
FLAG = ramp("5b5457 60585a 665d5d 6b6260")
TILES = ramp("523d38 6b5046 74574a 7f604f")

STONES = Scatter("stones", 2, 3)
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
    front = walls.is_front(shape, x, y)
    # The front has no outline, because the face begins there.
    row = shape.depth(x, y) - (not front)
    width = 5 if front else 6
    if row > width + 1:
        return None
    if row in (0, width + 1):
        return STONE[0]
    place = (walls.along(shape, x, y) + 3) % 16
    if place in (0, 9):
        return STONE[2]
    if row == width or (row == width - 1 and place in (8, 15)):
        return STONE[2 if place in (1, 8, 15) and row == width else 3]
    if row == 1 and place not in (8, 15):
        return STONE[5]
    return STONE[3] if chance("pitted", x // 2, y) > 0.93 else STONE[4]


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
    level = 1.5 + 0.9 * walls.heap_tone(STONES, 4.2, x, y * 3 // 2) - (y in (0, 9)) * 1.1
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
    if u == wide - 1 or v == high - 1 or corner < 4 * chance("chip", variant, x // 8, y // 8) - 2.2:
        return FLOOR[1]
    if v == 0 and chance("lip", variant, x // 3) > 0.2:
        return FLOOR[3]
    worn = noise(f"flag{variant}", x + y, y * 2, 8, 32) + 0.12 * chance("grain", variant, x, y)
    return tone(FLAG, (worn > 0.7) + 2 * chance("tint", variant, left, top))


def mud(variant: int) -> Picture:
    def damp(x: int, y: int) -> Colour:
        return MUD[noise(f"mud{variant}", x, y * 2, 4) > 0.5]

    marks = [("hf. aaa", "aa"), ("CC... ..CCa",), ("aaa", "f", ".aa"), ("a", "ff")]
    return ground.strewn(CELLARS, damp, f"mud{variant}", *marks[variant])


def mould(x: int, y: int, depth: float) -> Colour | None:
    """A stain that the floor shows through."""
    growth = noise("mould", x, y, 2) * 0.6 + min(depth, 0.3)
    if growth > 0.72:
        return faded(LEAF[2], 190)
    return faded(LEAF[1], 130) if growth > 0.3 else None


def slab(x: int, y: int) -> Colour:
    """Raised, so that it stands above the dug squares."""
    if 15 in (x, y):
        return STONE[0]
    if y >= 13 or x == 14:
        return STONE[2]
    is_bevel = (x == 11 and 2 <= y <= 10) or (y == 10 and 2 <= x <= 11)
    return STONE[4 if 0 in (x, y) or is_bevel else 3]


def pictures() -> Pictures:
    draw = CELLARS.draw
    tops, pillars = zip(*map(CELLARS.tall, drawings.PILLARS), strict=True)
    shore = basins.Bank(basins.soft_lip(FLOOR[0], STONE[0]), roughness=1.2)
    brink = basins.Bank(basins.kerb(lambda _x, _y: STONE[3], STONE[1]), radius=3)
    sconce = CELLARS.sprite(drawings.SCONCE, 9)
    return {
        "brick": walls.walls(coping, brickwork, STONE[0]),
        "rock": walls.walls(walls.heaped(STONES, 4.6, CLAY, 7.5, 1.9), earth_bank, CLAY[0], 6),
        "bedrock": cut(paint(footings, 64)),
        "corridor": series(herringbone),
        "flagstones": ground.variants(flagstone, 8),
        "earth": [*map(mud, range(4))],
        "moss": ground.patches(mould),
        "shadow": ground.shadows(),
        "cracks": ground.cracks(),
        "rubble": props.drawings(CELLARS, *drawings.RUBBLE),
        "slab": [paint(slab)],
        "stairs": [draw(ground.STAIRS)],
        **props.hangings(CELLARS, drawings.HANGINGS),
        "torch": [over(sconce, draw(flame, FACE - 3)) for flame in props.TORCH_FLAMES],
        "water": basins.water(shore, CELLARS.water, FLOOR[0]),
        "ripple": basins.ripples(CELLARS),
        "pit": basins.pit(brink, BRICK[:4], basins.courses),
        "pillar": [*pillars],
        "pillar-top": [*tops],
        **hazards.tall_grass(CELLARS),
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
