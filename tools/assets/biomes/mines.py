"""The Mines: cold faceted rock held up by timber, over planks, dirt and rails."""

from biomes import basins, ground, hazards, props, rails, walls
from biomes import mines_drawings as drawings
from biomes.brush import Colour, Picture, Pictures, chance, cut, faded, paint, ramp, tone
from biomes.mines_drawings import MINES
from biomes.patterns import Scatter, noise
from biomes.shapes import FACE, Shape, series

STONE, DIRT, WOOD = MINES.stone, MINES.floor, MINES.wood
STRATA = ramp("11121d 191b2a 202336 282d42 333a52")
VEIN = ramp("4a3c34 7a5c38 2c5866")
PLANKS = ramp("3c2e29 5c4738 654e3c 6d5541 786049")
EMBERLIT = ramp("34141a 4a2c34 4a4860 6a7490")

BOULDERS = Scatter("boulders", 2, 3, jitter=0.8)
COLUMNS = Scatter("columns", 3, 2, jitter=0.8)
SHARDS = Scatter("shards", 4, 7, 64, 0.95)
GRIT = Scatter("grit", 4, 5, jitter=0.9)


def crags(shape: Shape, x: int, y: int) -> Colour | None:
    depth, front = shape.depth(x, y), walls.is_front(shape, x, y)
    boulder, facet = BOULDERS.cell(x, y), BOULDERS.facet(x, y)
    spare = (FACE - 2 if front else 5.5) + 3 * boulder.luck - depth
    if spare < 0 or (facet is None and spare < 1.5):
        return None
    if not front and depth <= 1 + (facet is None):
        return STONE[0]
    if facet is None:
        return STONE[2]
    return tone(STONE, 3.3 + max(facet, -0.5) + (front and depth == 1) * 0.9 - (spare < 1))


def cliff(x: int, y: int) -> Colour:
    facet = COLUMNS.facet(x, y + 3)
    if y == 9 or facet is None:
        return STONE[0]
    is_turned_away = x > COLUMNS.cell(x, y + 3).x + 0.5
    return tone(STONE, 2 - is_turned_away + (facet > 0 and 0 < y < 6) * 0.8)


def shored_top(shape: Shape, x: int, y: int) -> Colour | None:
    """A beam along the edge, with the rock behind it."""
    front, place = walls.is_front(shape, x, y), walls.along(shape, x, y)
    row = shape.depth(x, y) - (not front)
    if row > 4 - front:
        return crags(shape, x, y)
    if row in (0, 4 - front) or (place == 15 and not front):
        return WOOD[0]
    if place in (1, 13) and row == 2:
        return STONE[1]
    return WOOD[4 if row == 1 else 2 if chance("grain", place // 3, row) > 0.75 else 3]


def shored_face(x: int, y: int) -> Colour:
    return MINES.texture(drawings.PIT_PROPS)(x, y) or cliff(x, y)


def strata(x: int, y: int) -> Colour:
    """Shards that lean one way, with a little ore in the joints."""
    v = y + x
    shard, facet = SHARDS.cell(x, v), SHARDS.facet(x, v)
    if facet is None:
        ore = noise("vein", x, y, 16, 64)
        return VEIN[ore > 0.8 and chance("ore", x, y) > 0.6] if ore > 0.72 else STRATA[0]
    if chance("glint", x, y) > 0.997:
        return VEIN[2]
    return tone(STRATA[1:], 0.3 + 1.5 * shard.luck + facet * 0.9)


def planks(variant: int, x: int, y: int) -> Colour:
    """Boards keep their tone at a tile's edges, so that they run on into the next."""
    board, row = divmod(y, 4)
    joint = 3 + int(chance("butt", variant, board) * 10) if board == variant % 5 else -9
    if row == 3 or x == joint:
        return PLANKS[0] if x == joint or noise("gap", x, board * 4, 4) > 0.3 else PLANKS[1]
    if abs(x - joint) == 2 and row == 1:
        return PLANKS[0]
    grain = chance("board", variant, (x + row * 3) // 5, y)
    return PLANKS[2 + board % 2 + (grain > 0.88) - (grain < 0.14)]


def dirt(x: int, y: int) -> Colour:
    return DIRT[2]


def cave_floor(variant: int) -> Picture:
    marks = [("hh. .ee", "eee", "h"), ("ee", ".32 ee1"), ("hhh. .eee", "e", "ee"), ("h", "e.e")]
    return ground.strewn(MINES, dirt, f"dirt{variant}", *marks[variant])


def haulage_way(shape: Shape, x: int, y: int) -> Colour:
    speck = chance("ballast", x // 2, y)
    is_edge = shape.inset(x, y, 6) < 1 + 2 * noise("spoil", x, y, 2)
    bed = DIRT[1] if is_edge or speck < 0.08 else DIRT[3] if speck > 0.94 else DIRT[2]
    return rails.track(MINES, shape, x, y) or bed


def spoil(x: int, y: int, depth: float) -> Colour | None:
    """Grit and dust, where other biomes have moss."""
    light = walls.heap_tone(GRIT, 1.5, x, y)
    if depth < 0.1:
        return faded(DIRT[1], 150)
    return DIRT[3] if light > 0.1 and depth > 0.2 else DIRT[2] if depth > 0.2 else DIRT[1]


def broken_edge(x: int, y: int, outside: float) -> Colour | None:
    return faded(DIRT[0], 150) if outside > 1.6 else STONE[2 if GRIT.facet(x, y) is None else 3]


def slab_face(x: int, y: int) -> Colour:
    is_chiselled = (x + y) % 5 == 0 and 1 < x < 13 and noise("chisel", x, y, 4) > 0.6
    return STONE[3] if is_chiselled else STONE[4]


def pictures() -> Pictures:
    draw = MINES.draw
    tops, pillars = zip(*map(MINES.tall, drawings.PILLARS), strict=True)
    shore = basins.Bank(basins.soft_lip(DIRT[0], DIRT[0]), roughness=1.8)
    brink = basins.Bank(broken_edge, 5, 2.4, 2.2)
    return {
        "brick": walls.walls(shored_top, shored_face, WOOD[0]),
        "rock": walls.walls(crags, cliff, STONE[0], 6),
        "bedrock": cut(paint(strata, 64)),
        "corridor": series(haulage_way),
        "flagstones": ground.variants(planks, 8),
        "earth": [*map(cave_floor, range(4))],
        "moss": ground.patches(spoil),
        "shadow": ground.shadows(),
        "cracks": ground.cracks(),
        "rubble": props.drawings(MINES, *drawings.RUBBLE),
        "slab": [ground.slab(MINES, slab_face)],
        "stairs": [draw(drawings.SHAFT)],
        **props.hangings(MINES, drawings.HANGINGS),
        "torch": props.lanterns(MINES, drawings.SAFETY_LAMP, 5),
        "water": basins.water(shore, MINES.water, STONE[1]),
        "ripple": basins.ripples(MINES),
        "pit": basins.pit(brink, EMBERLIT, basins.fissures),
        "pillar": [*pillars],
        "pillar-top": [*tops],
        **hazards.tall_grass(MINES, "wc"),
        "spikes": hazards.spikes(MINES, hazards.plate("0123")),
        "secret": hazards.secret(MINES),
        "secret-rubble": [draw(props.STONES)],
        "barrel": hazards.barrel(MINES, drawings.DYNAMITE),
        "pot": [*map(MINES.standing, drawings.POTS)],
        "shards": [draw(props.SHARDS, 7)],
        "gate": hazards.gate(MINES, drawings.GRILLE, props.PORTCULLIS_SIDE_ON),
        "lamp": props.lanterns(MINES, drawings.CRYSTAL, glow="bcw"),
        "decor": props.drawings(MINES, *drawings.DECOR),
        "air": props.drawings(MINES, "y", "y o", "o r", "r"),
    }
