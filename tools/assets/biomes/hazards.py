"""What hurts, hides or bars the way. These keep their shape, so a player learns each once."""

import math
from collections.abc import Sequence

from PIL import Image

from biomes.brush import TILE, Colour, Materials, Picture, Pictures, chance, outlined, over, paint
from biomes.shapes import FACE

KEG = """
    .RrrrrrrrR.
    rRNNNNNNNRR
    mmmmmmMMMMM
    rrrwwwwwrRR
    rrwwwwwwwRR
    rrwkkwkkwRR
    rrwkkwkkwRR
    rrrwwkwwRRR
    mmMwwwwwMMM
    rrrwRwRwRRR
    .RRRRRRRRR.
"""
FUSE = "..ss .s.. .s.."
SPARK = "..y.y. ...w.. .ywwwy ..sw.. ..sy.y"
SPIKE_PLACES = [(2, 7), (8, 7), (4, 13), (10, 13)]
SPIKES = [
    ".kk. kkkk .kk.",
    ".kk. kwmk kmMk .kk.",
    ".k... kwk.. kwk.. kwmk. kwmk. wwmMk kmMk. .kk..",
]
RIM_CRACK = "k...... .kk..k. ..5kk5. ...k5k. ..k5..k"
FACE_CRACK = "...k... ...k5.. ..k5... ..kk... .k5.kk. k5..k5k ...k5.. ...kk.. ..k5.k. ..k...."


def barrel(materials: Materials, body: str = KEG) -> list[Picture]:
    """Idle and lit. Every biome's has a fuse and a skull."""
    glowing = body.translate(str.maketrans("rRmMN", "oryoy"))
    idle = over(materials.standing(body), outlined(materials.draw(FUSE, 1, 7)))
    return [idle, over(materials.standing(glowing), materials.draw(SPARK, 0, 6))]


def spikes(materials: Materials, plate: str) -> list[Picture]:
    """Holes, tips and full spikes, on a plate drawn in letters."""

    def frame(spike: str) -> Picture:
        height = len(spike.split())
        heads = [materials.draw(spike, y + 1 - height, x) for x, y in SPIKE_PLACES]
        return over(materials.draw(plate), *heads)

    return [*map(frame, SPIKES)]


def plate(letters: str) -> str:
    """A square plate from four letters: its joint, dark edge, surface and lit edge."""
    joint, dark, surface, lit = letters
    middle = [joint + lit + surface * 12 + dark + joint] * 12
    ends = [joint + edge * 14 + joint for edge in (lit, dark)]
    return " ".join(["." + joint * 14 + ".", ends[0], *middle, ends[1], "." + joint * 14 + "."])


def secret(materials: Materials, rim: str = RIM_CRACK, face: str = FACE_CRACK) -> list[Picture]:
    """For a room to the north, east, south and west."""
    north = materials.draw(rim, 0)
    east = north.transpose(Image.Transpose.ROTATE_270)
    west = north.transpose(Image.Transpose.ROTATE_90)
    return [north, east, materials.draw(face, FACE - 1), west]


def gate(materials: Materials, across: str, side_on: str) -> list[Picture]:
    return [paint(materials.texture(across)), materials.draw(side_on)]


def blades(
    materials: Materials, roots: Sequence[tuple[int, int]], height: int, salt: str, head: str = ""
) -> Picture:
    """Fans of tall blades. `head` is the letters of a seed head on the middle blade."""
    pixels: dict[tuple[int, int], Colour] = {}
    for root_x, root_y in roots:
        for lean in (-1.0, 1.0, -0.45, 0.5, 0.0):
            luck = chance(salt, root_x, root_y, int(lean * 10))
            length = round(height * (1 - 0.3 * abs(lean)) - 2 * luck)
            for step in range(length):
                rise = step / (length - 1)
                x = math.floor(root_x + lean * (1.2 + 3.2 * rise**2) + 0.5) % TILE
                y = root_y - step
                pixels[(x + 1) % TILE, y] = materials.leaf[0 if rise < 0.75 else 1]
                pixels[x, y] = materials.leaf[min(4, 1 + int(rise * 3.2 + luck * 0.6))]
                if lean == 0 and length - 1 - step < len(head):
                    pixels[x, y] = materials.inks[head[length - 1 - step]]
    return paint(lambda x, y: pixels.get((x, y)))


def tall_grass(materials: Materials, head: str = "") -> Pictures:
    backs = [[(3, 9), (11, 10)], [(5, 10), (13, 9)]]
    fronts = [[(7, 15), (15, 15)], [(1, 15), (9, 15)]]
    front = [blades(materials, roots, 12, "front", head) for roots in fronts]
    back = [blades(materials, roots, 11, "back", head) for roots in backs]
    stubble = "..K.......K.. .JI.K...K.I.J .IHJI...IJHJI ............. ............. "
    stubble += "....K.J...... ..J.IJI.K...K ..IJHIH.I.J.I ..........IJH"
    return {
        "grass": [over(*pair) for pair in zip(back, front, strict=True)],
        "grass-front": front,
        "grass-cut": [materials.draw(stubble)],
    }
