"""What shows of the rock wyrm while it is under the floor."""

from figures import Piece, figure, mark
from large_poses.rig import at
from PIL import Image
from posing import Frame, Part, Strips, spray, strip

from .forms import ball, cropped
from .rock_wyrm import BOULDERS, CRYSTAL, SMALL_CRYSTAL, STONES

# Each crack has a pale lip, so that it shows on dark squares as well as on light ones.
CRACKS = """
    ..............
    ...........k..
    ..........kw..
    .....kk...k...
    ....kkkk.kk...
    k..kkwwkkkwkk.
    wkkkw..wkw.wwk
    .wkw....w....w
    ..k...........
    ..wk..........
    ...w..........
    ..............
    ..............
    ..............
    """
PEBBLES = [(2, 4), (11, 12), (4, 13)]
HOPS = [0, 2, 3, 1]


def tremor(frame: int) -> Image.Image:
    pieces = [mark(CRACKS, 1 + (0, 1, 0, -1)[frame], 1)]
    for index, (x, y) in enumerate(PEBBLES):
        hop = min(HOPS[(frame + index) % 4], y - 1)
        pieces.append(Piece("wu uU", x, y - hop))
    return figure(16, *pieces)


def mound(frame: int) -> Frame:
    """Heaving earth, with the wyrm's crystals cutting through it like a fin."""
    heave = (0, 2, 1)[frame]
    return [
        at(SMALL_CRYSTAL, 9, 11 - heave, -45),
        at(CRYSTAL, 16, 14 + heave),
        at(SMALL_CRYSTAL, 22, 11 + heave),
        ball((8, 1), (7.4, 7 - heave), "hnnNH"),
        ball((18, 2), (11.4, 8.4 + heave), "hhnnNH"),
        Part(BOULDERS[1], 13, 4 + heave),
        Part(STONES[0], 23, 6 + heave // 2),
        Part(BOULDERS[0], 22, frame % 2),
        Part(BOULDERS[1], 4, frame // 2),
        Part(STONES[1], 16, 0),
        *spray(STONES[:3] + STONES[5:], 16, 14, 14, 0.25 + 0.25 * frame, outline=True),
    ]


def pictures() -> Strips:
    return {
        "tremor": [tremor(frame) for frame in range(4)],
        "rock-wyrm-mound": strip(32, [cropped(mound(frame), 32, 32) for frame in range(3)]),
    }
