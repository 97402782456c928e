"""The Mines: cold faceted rock held up by timber, over planks, dirt and rails."""

from biomes import basins, ground, hazards, props, rails, walls
from biomes import mines_drawings as drawings
from biomes.brush import Colour, Picture, Pictures, chance, cut, faded, paint, ramp, tone
from biomes.mines_drawings import FERNS, MINES
from biomes.patterns import Scatter, noise
from biomes.shapes import Shape, series

STONE, DIRT, WOOD = MINES.stone, MINES.floor, MINES.wood
STRATA = ramp("13141f 1d2031 25293e 2e344b 39415a")
HEWN = ramp("262a40 363c58 444c6a 535d7c")
VEIN = ramp("4a3c34 7a5c38 2c5866")
PLANKS = ramp("493a32 604e40 675545 6d5a49 76624f")
EMBERLIT = ramp("24121a 3a2430 383a54 4c5472")

BOULDERS = Scatter("boulders", 2, 2, jitter=0.9)
COLUMNS = Scatter("columns", 3, 2, jitter=0.8)
SHARDS = Scatter("shards", 4, 6, 64, 0.95)
GRIT = Scatter("grit", 4, 5, jitter=0.9)


def crags(shape: Shape, x: int, y: int) -> Colour | None:
    depth, front = shape.depth(x, y), walls.is_front(shape, x, y)
    boulder, facet = BOULDERS.cell(x, y), BOULDERS.facet(x, y)
    spare = walls.room(shape, x, y, 6.5) + 3 * boulder.luck - 0.5
    if spare < 0 or (facet is None and spare < 2):
        return None
    if not front and depth <= 1 + (facet is None):
        return STONE[0]
    if facet is None:
        return STONE[1 if spare < 4 else 2]
    is_lit = x - boulder.x + 1.5 * (y - boulder.y) < -1
    return tone(STONE, 3 + (is_lit or (front and depth == 1)) - (spare < 1.5))


def cliff(x: int, y: int) -> Colour:
    facet = COLUMNS.facet(x, y + 3)
    if y == 9:
        return STONE[0]
    if facet is None or y == 0:
        return HEWN[0]
    is_turned_away = x > COLUMNS.cell(x, y + 3).x + 0.5
    return tone(HEWN, 2 - is_turned_away + (facet > 0 and y < 6))


def shored_top(shape: Shape, x: int, y: int) -> Colour | None:
    """Rock, with a lintel above each face and the heads of props along the other edges."""
    depth, place = shape.depth(x, y), walls.along(shape, x, y)
    if walls.is_front(shape, x, y):
        return WOOD[3 if depth == 1 else 0] if depth < 3 else crags(shape, x, y)
    if depth < 7 and place < 5:
        return MINES.texture(drawings.PROP_HEAD)(place, depth - 1)
    return crags(shape, x, y)


def shored_face(x: int, y: int) -> Colour:
    return MINES.texture(drawings.PIT_PROPS)(x, y) or cliff(x, y)


def strata(x: int, y: int) -> Colour:
    """Shards that lean one way, with a little ore in the joints."""
    v = y + x
    shard, facet = SHARDS.cell(x, v), SHARDS.facet(x, v)
    if facet is None:
        ore = noise("vein", x, y, 16, 64)
        return VEIN[ore > 0.8 and chance("ore", x, y) > 0.7] if ore > 0.76 else STRATA[0]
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
    bed = DIRT[1] if is_edge or speck < 0.03 else DIRT[3] if speck > 0.96 else DIRT[2]
    return rails.track(MINES, shape, x, y) or bed


def spoil(x: int, y: int, depth: float) -> Colour | None:
    """Grit and dust, where other biomes have moss."""
    light = walls.heap_tone(GRIT, 1.5, x, y)
    if depth < 0.1:
        return faded(DIRT[1], 150)
    return DIRT[3] if light > 0.35 and depth > 0.2 else DIRT[2] if depth > 0.2 else DIRT[1]


def broken_edge(x: int, y: int, outside: float) -> Colour | None:
    return faded(DIRT[0], 150) if outside > 1.6 else DIRT[3 if GRIT.facet(x, y) is None else 4]


def pictures() -> Pictures:
    draw = MINES.draw
    tops, pillars = zip(*map(MINES.tall, drawings.PILLARS), strict=True)
    shore = basins.Bank(basins.soft_lip(DIRT[0], DIRT[0]), roughness=1.8)
    brink = basins.Bank(broken_edge, 5, 2.4, 2.2)
    return {
        "brick": walls.walls(shored_top, shored_face, STONE[0]),
        "rock": walls.walls(crags, cliff, STONE[0], 6),
        "bedrock": cut(paint(strata, 64)),
        "corridor": series(haulage_way),
        "flagstones": ground.variants(planks, 8),
        "earth": [*map(cave_floor, range(4))],
        "moss": ground.patches(spoil),
        "shadow": ground.shadows(),
        "cracks": ground.cracks(),
        "rubble": props.drawings(MINES, *drawings.RUBBLE),
        "slab": [draw(drawings.SLAB)],
        "stairs": [draw(drawings.SHAFT)],
        **props.hangings(MINES, drawings.HANGINGS),
        "torch": props.lanterns(MINES, drawings.SAFETY_LAMP, 5),
        "water": basins.water(shore, MINES.water, STONE[1]),
        "ripple": basins.ripples(MINES),
        "pit": basins.pit(brink, EMBERLIT, basins.fissures),
        "pillar": [*pillars],
        "pillar-top": [*tops],
        **hazards.tall_grass(FERNS, drawings.FROND),
        "spikes": hazards.spikes(MINES, hazards.plate("0123")),
        "secret": hazards.secret(MINES),
        "secret-rubble": [draw(props.STONES)],
        "barrel": hazards.barrel(MINES, drawings.DYNAMITE),
        "pot": [*map(MINES.standing, drawings.POTS)],
        "shards": [draw(props.SHARDS, 7)],
        "gate": hazards.gate(MINES, drawings.GRILLE, drawings.GRILLE_SIDE_ON),
        "lamp": props.lanterns(MINES, drawings.HAND_LAMP),
        "decor": props.drawings(MINES, *drawings.DECOR),
        "air": props.drawings(MINES, "y", "y o", "o r", "r"),
    }
