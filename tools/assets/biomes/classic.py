"""What tiles.png lacks, in the tones that each floor recolours."""

import palette

from biomes import basins, hazards, props
from biomes.brush import INK, Materials, Pictures, paint, ramp
from biomes.shapes import FACE

WALL, FLOOR, MOSS = palette.WALL, palette.FLOOR, palette.MOSS
CLASSIC = Materials(
    stone=WALL,
    floor=FLOOR,
    wood=ramp("35201f 5f3a2c 804f33 a0683c c98a68"),
    leaf=[WALL[0], MOSS[0], MOSS[1], MOSS[1], MOSS[2]],
    water=ramp("1f3060 2f4f96 3d6ab4 58a6ec b8e4f8"),
)

NICHE = "..1111.. .100001. 10045001 10455401 10414101 10044001 44444444"
SHIELD = "mmmmmmM mBBwBBM mwwwwwM mBBwBBM .mBwBM. ..mMM.."
DRAIN = ".eeeeee. eaaaaaah eahahaah eahahaah eahahaah eaaaaaah .hhhhhh."
TUFT = "..L....... J.J.J..... .JIJ....L. ......J.J. .......IJ."
PLANK = "......DDC ...DDDCCx DDDCCCxx. CCCxxx... xxx......"
RUNE = "..eeee.. .e....e. e..ee..e e.e..e.e e.e..e.e e..ee..e .e....e. ..eeee.."
LINKS = "33........ 3x33...... .x3x33..33 ...x3x333x .....xxxx."


def pictures() -> Pictures:
    draw = CLASSIC.draw
    tops, pillars = zip(*map(CLASSIC.tall, (props.COLUMN, props.STALAGMITE)), strict=True)
    shore = basins.Bank(basins.soft_lip(FLOOR[0], INK["k"]), roughness=1.2)
    brink = basins.Bank(basins.kerb(lambda _x, _y: FLOOR[4], FLOOR[1]), radius=4)
    decor = props.BONES, props.RIBS, props.PEBBLES, DRAIN, TUFT, PLANK, RUNE, LINKS
    hangings = props.CHAINS, props.COBWEB, NICHE, SHIELD
    return {
        "water": basins.water(shore, CLASSIC.water, FLOOR[0]),
        "pit": basins.pit(brink, WALL[:4], basins.courses),
        "bedrock": [paint(lambda _x, _y: WALL[0])] * 16,
        "pillar": [*pillars],
        "pillar-top": [*tops],
        **hazards.tall_grass(CLASSIC),
        "spikes": hazards.spikes(CLASSIC, hazards.plate("1234")),
        "ripple": basins.ripples(CLASSIC),
        "secret": hazards.secret(CLASSIC),
        "secret-rubble": [draw(props.STONES)],
        "barrel": hazards.barrel(CLASSIC),
        "pot": [CLASSIC.standing(props.POT), CLASSIC.standing(props.JUG)],
        "shards": [draw(props.SHARDS, 7)],
        "gate": hazards.gate(CLASSIC, props.PORTCULLIS, props.PORTCULLIS_SIDE_ON),
        "lamp": props.candles(CLASSIC),
        "decor": props.drawings(CLASSIC, *decor),
        "wall-decor": props.drawings(CLASSIC, *hangings, top=FACE + 1),
        "air": props.drawings(CLASSIC, "z", "w", ".z. zwz .z.", "w"),
    }
