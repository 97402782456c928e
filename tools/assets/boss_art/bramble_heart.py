"""The glowing bulb that feeds the bramble queen. It beats where another monster would walk."""

from figures import flipped
from large_poses.motion import ring
from posing import Frame, Part, Strips, remains, spray

from .forms import creature, glow, put

LEAF = "lg... .ggG. ..GGe"
ROOTS = "..hnnnnN.. hnN.nN.nNN"
SHOOT = "l.g .G."
HUSK = "r..R...R RrRvRRvv"
SEEDS = ["y", "i", "w", "i", "y", "r"]
CALM, BRIGHT, BLAZING, BRUISED = "yirrR", "wyirR", "wwyyo", "irRRv"


def bulb(width: float, height: float, tones: str, lean: int = 0) -> Frame:
    middle = 1 + int(height)
    return [
        Part(ROOTS, 3),
        put(SHOOT, (8 + lean, middle + int(height) + 2)),
        glow((8 + lean, middle), (width, height), tones),
        Part(LEAF, 1, 1),
        Part(flipped(LEAF), 10, 1),
    ]


def pictures() -> Strips:
    small, middling, large = bulb(3.6, 4.3, CALM), bulb(4.4, 4.4, BRIGHT), bulb(5.4, 5.3, BRIGHT)
    husk = [Part(ROOTS, 3), Part(HUSK, 4, 1)]
    return creature(
        "bramble-heart",
        16,
        [small, large, bulb(6.4, 3.4, BLAZING)],
        walk=[small, large, middling, bulb(5.4, 4.6, BRIGHT), bulb(4.4, 4.4, CALM), small],
        windup=[middling, bulb(5.4, 3.6, BRIGHT), bulb(6.4, 3.4, BLAZING)],
        strike=[
            [*bulb(3.6, 6.4, BLAZING), *ring(SEEDS, (8, 8), 7)],
            [*large, *ring(SEEDS, (8, 8), 10, 30)],
            middling,
        ],
        hurt=[bulb(3.4, 5.3, BRUISED, -2), bulb(4.4, 3.6, BRUISED, -1)],
        death=[
            bulb(5.4, 5.3, BLAZING),
            [*bulb(6.6, 6.3, BLAZING), *ring(SEEDS, (8, 8), 9)],
            [*husk, *spray(["ir rR"] * 5, 8, 8, 9, 0.4, outline=True)],
            [*husk, *spray(SEEDS, 8, 8, 10, 0.8)],
            remains(husk),
        ],
    )
