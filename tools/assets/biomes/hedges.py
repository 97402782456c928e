"""The Hedges: clipped leaves round a chequered lawn, pale gravel, and everything round."""

from biomes import basins, ground, hazards, props, walls
from biomes import hedges_drawings as drawings
from biomes.brush import Colour, Picture, Pictures, chance, cut, faded, over, paint, ramp, tone
from biomes.hedges_drawings import HEDGES, REEDS
from biomes.patterns import Scatter, noise
from biomes.shapes import Shape, series

STONE, LAWN = HEDGES.stone, HEDGES.floor
BOX = ramp("0b1a1c 16382e 24583a 377a45 549c55 8cc478")
THICKET = ramp("0b161e 122c2c 1b4636 2a6242 458550 78ae70")
CANOPY = ramp("0f1d24 152b32 1b383a 234742 2d564c")
PAVING = ramp("3c5850 647a76 6b817c 7c908a")
TURF = ramp("446a5c 49715f")
GRAVEL = ramp("5c6a62 7b8278 83897e 979b8c")
SOIL = ramp("1a1620 2c2428 45362f 5c4a3a")

SPRAYS = Scatter("sprays", 4, 4, jitter=0.55)
BUSHES = Scatter("bushes", 2, 2, jitter=0.5)
CROWNS = Scatter("crowns", 4, 6, 64, 1.1)
CROWN_LEAVES = Scatter("leaves", 14, 16, 64)
BLADES = "h.h .h.", "..h h.h h..", "e.e .e.", "i.. h.h", "e"


def hedge_face(x: int, y: int) -> Colour:
    light = walls.heap_tone(SPRAYS, 2.7, x, y + 6)
    if y >= 8 + (light > 0.1):
        return SOIL[2] if x % 8 == 3 else BOX[0]
    overhang = 1.8 if y == 0 and light > 0.1 else 0
    return tone(BOX, 1.35 + 1.25 * light - y * 0.05 + overhang)


def thicket_face(x: int, y: int) -> Colour | None:
    leaves = walls.heap_tone(SPRAYS, 2.7, x, y)
    if y < 1 + 5 * noise("boughs", x, 0, 4) + leaves:
        return tone(THICKET, 2.2 + 1.3 * leaves - y * 0.2)
    return HEDGES.texture(drawings.TRUNKS)(x, y) or THICKET[0]


def thicket_top(shape: Shape, x: int, y: int) -> Colour | None:
    bush = walls.heaped(BUSHES, 5.2, THICKET, 10, 1.9)(shape, x, y)
    if bush is None or bush == THICKET[0]:
        return bush
    return tone(THICKET, THICKET.index(bush) + 1.3 * walls.heap_tone(SPRAYS, 2.3, x, y))


def canopy(x: int, y: int) -> Colour:
    """Each spray of leaves takes its light from its place on a tree's crown."""
    sprays = CROWN_LEAVES.heap(x, y, 3.2)
    if not sprays:
        return CANOPY[0]
    spray, light = sprays[0]
    crown = walls.heap_tone(CROWNS, 10.5, round(spray.x), round(spray.y))
    return tone(CANOPY, 1.6 + 1.9 * crown + 1.2 * light)


def turf(x: int, y: int) -> Colour:
    return TURF[chance("turf", x, (y + x % 2) // 2) > 0.78]


def lawn(variant: int) -> Picture:
    marks = [BLADES[(variant + n * 2) % len(BLADES)] for n in range(2 + variant % 2)]
    return ground.strewn(HEDGES, turf, f"lawn{variant}", *marks)


def chequer(variant: int) -> Picture:
    """A diamond of old paving in the lawn, which has grown over some of them."""
    overgrown = [0, 0.1, 0.2, 0.3, 0.35, 0.5, 0.62, 0.15][variant]

    def shader(x: int, y: int) -> Colour | None:
        inside = 8 - abs(x - 7.5) - abs(y - 7.5)
        if inside < 0 or noise(f"creep{variant}", x, y, 4) + inside * 0.03 < overgrown:
            return None
        if inside < 1:
            return PAVING[0] if y > 7 else None
        if inside < 2 and y < 8:
            return PAVING[3]
        return PAVING[2 if noise(f"paver{variant}", x, y, 4) > 0.55 else 1]

    return over(lawn(variant), paint(shader))


def gravel(shape: Shape, x: int, y: int) -> Colour:
    verge = shape.inset(x, y, 7) - 1.3 - 1.6 * noise("verge", x, y, 2)
    if verge < 0:
        return LAWN[2 if verge > -1 else 1]
    if verge < 0.9 or chance("pebble", x // 2, (y - 1) % 16) > 0.92:
        return GRAVEL[0 if verge < 0.9 else 1]
    if chance("pebble", x // 2, y) > 0.92:
        return GRAVEL[3]
    return GRAVEL[2 if chance("gravel", x, y) > 0.35 else 1]


def clover(x: int, y: int, depth: float) -> Colour | None:
    if depth > 0.2 and (flower := HEDGES.texture(drawings.CLOVER_FLOWERS)(x, y)):
        return flower
    light = walls.heap_tone(SPRAYS, 2.1, x + 1, y + 2)
    if depth < 0.1:
        return faded(LAWN[1], 150)
    return LAWN[3] if light > 0.45 and depth > 0.18 else LAWN[2] if light > 0 else LAWN[1]


def shore(x: int, y: int, outside: float) -> Colour | None:
    """A ring of pale stones."""
    return tone(STONE, 3.4 + 1.4 * walls.heap_tone(SPRAYS, 2.8, x, y) - max(0, outside - 1))


def pictures() -> Pictures:
    draw = HEDGES.draw
    tops, pillars = zip(*map(HEDGES.tall, drawings.PILLARS), strict=True)
    brink = basins.Bank(basins.soft_lip(LAWN[4], LAWN[1]), roughness=1.6)
    return {
        "brick": walls.walls(walls.heaped(SPRAYS, 2.9, BOX, 9.8, 1.6), hedge_face, BOX[0], 4),
        "rock": walls.walls(thicket_top, thicket_face, THICKET[0], 7),
        "bedrock": cut(paint(canopy, 64)),
        "corridor": series(gravel),
        "flagstones": [*map(chequer, range(8))],
        "earth": [*map(lawn, range(4))],
        "moss": ground.patches(clover),
        "shadow": ground.shadows(fringe=2),
        "cracks": props.drawings(HEDGES, *drawings.FALLEN_LEAVES),
        "rubble": props.drawings(HEDGES, *drawings.PETALS),
        "slab": [draw(drawings.SLAB)],
        "stairs": [over(draw(ground.STAIRS), draw(drawings.STAIR_IVY, 0, 0))],
        **props.hangings(HEDGES, drawings.HANGINGS),
        "torch": props.lanterns(HEDGES, drawings.PAPER_LANTERN, 5),
        "water": basins.water(basins.Bank(shore, 7, 2.2, 0.8), HEDGES.water, STONE[1]),
        "ripple": basins.ripples(HEDGES),
        "pit": basins.pit(brink, SOIL, basins.fissures),
        "pillar": [*pillars],
        "pillar-top": [*tops],
        **hazards.tall_grass(REEDS, drawings.BULRUSH),
        "spikes": hazards.spikes(HEDGES, hazards.plate("ACDE")),
        "secret": hazards.secret(HEDGES, drawings.WITHERED_TOP, drawings.WITHERED_FACE),
        "secret-rubble": [draw(drawings.BROKEN_TWIGS)],
        "barrel": hazards.barrel(HEDGES, drawings.DRUM),
        "pot": [*map(HEDGES.standing, drawings.POTS)],
        "shards": [draw(props.SHARDS.translate(str.maketrans("FED", "sSn")), 7)],
        "gate": hazards.gate(HEDGES, drawings.THORNS, drawings.THORNS_SIDE_ON),
        "lamp": props.lanterns(HEDGES, drawings.POST_LANTERN),
        "decor": props.drawings(HEDGES, *drawings.DECOR),
        "air": props.drawings(HEDGES, "L", ".z. zLz .z.", ".L. LwL .L.", ".z. zLz .z."),
    }
