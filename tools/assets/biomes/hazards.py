"""What hurts, hides or bars the way. These keep their shape, so a player learns each once."""

from collections.abc import Sequence

from PIL import Image

from biomes.brush import (
    TILE,
    Colour,
    Materials,
    Picture,
    Pictures,
    faded,
    outlined,
    over,
    paint,
)
from biomes.shapes import FACE

KEG = """
    ..sssrrrrrR..
    .rNNNNNNNNNR.
    .mmmmmmMMMMM.
    .rrRwwwwwRRR.
    rsrwwwwwwwRRN
    rsRwkkwkkwRRN
    rsRwkkwkkwRRN
    rrRrwwkwwrRRN
    .rRrwRwRwrRR.
    .mmmmmmMMMMM.
    .RRNRRNRRNNN.
"""
FUSE = "..ss .s.. .s.."
SPARK = "..y.y. ...w.. .ywwwy ..sw.. ..sy.y"
SPIKE_PLACES = [(1, 7), (7, 7), (4, 13), (10, 13)]
SPIKES = [
    ".kkk. kkkkk .kkk.",
    "..w.. .kwM. kwmMk .kkk.",
    "..k.. .kwk. .kwk. .kwMk kwmMk kwmMk kmMMk .kkk.",
]
RIM_CRACK = "...00... ...k5... ..k5.... ..kk5... .k5.k5.. .5...k.."
FACE_CRACK = "...k... ...kk.. ....k4. ...kk4. ..kk4.. .k4kk.. k4..kk4 ...k4.k ..kk4.. ..k4..."
TUFT = """
    ....L....
    .L..LI..L
    .KI.KI.LI
    .KKHKIHKI
    L.KIKIKKH
    KKHKJHKIH
    HKJHJHJHJ
    .HJIJIJIH
    .HIJIIIH.
    ..HIIIH..
"""
STUBBLE = """
    ..K.......K..
    .JI.K...K.I.J
    .IHJI...IJHJI
    .............
    .............
    ....K.J......
    ..J.IJI.K...K
    ..IJHIH.I.J.I
    ..........IJH
"""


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
    joint, dark, surface, lit = tuple(letters)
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


def tall_grass(materials: Materials, tuft: str = TUFT) -> Pictures:
    def tufts(places: Sequence[tuple[int, int]]) -> Picture:
        # A tuft that leaves the tile on one side comes back on the other, so thickets join.
        copies = [(x + shift, y) for x, y in places for shift in (-TILE, 0)]
        return over(*(materials.draw(tuft, y, x) for x, y in copies))

    def gloom(x: int, y: int) -> Colour | None:
        return faded(materials.leaf[0], 150) if 1 < y + x % 3 < TILE + 1 else None

    back = [tufts([(0, 0), (8, 2)]), tufts([(7, 0), (0, 3)])]
    front = [tufts([(12, 5), (4, 8)]), tufts([(3, 5), (12, 8)])]
    return {
        "grass": [over(paint(gloom), *pair) for pair in zip(back, front, strict=True)],
        "grass-front": front,
        "grass-cut": [materials.draw(STUBBLE)],
    }
