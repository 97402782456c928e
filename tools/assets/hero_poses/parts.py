"""Puts a frame of the hero together from a body, a head and a helmet that sits loosely on it."""

from typing import NamedTuple

from actors import HERO
from canvas import outlined
from figures import Piece, figure, mark
from PIL import Image
from strips import split_strip

SIDE = 24
HEAD_WIDTH = 10
# From the top of the helmet to the outline under the feet, when the hero stands.
HEIGHT = 14
# The top of the head, which shows when the helmet lifts.
HAIR = "...NnnN... ..NnNNNN.. .NNNNNNNN."


class Look(NamedTuple):
    helmet: str
    face: str


FRONT, BACK, PROFILE = (
    Look(" ".join(rows[:4]), " ".join(rows[4:7])) for rows in map(str.split, HERO)
)
FRONT_BLINK = FRONT._replace(face=".NssssssN. .skksskks. ..ssssss..")
FRONT_FIERCE = FRONT._replace(face=".NkksskkN. .NskssksN. ..ssssss..")
FRONT_WINCE = FRONT._replace(face=".NksssskN. .NskssksN. ..ksRRsk..")
FRONT_GLAD = FRONT._replace(face=".NskssksN. .NskssksN. ..isRRsi..")
PROFILE_BLINK = PROFILE._replace(face=".NNNsssss. .NNsskksss ..NSsssss.")
PROFILE_FIERCE = PROFILE._replace(face=".NNNskkss. .NNsssskss ..NSsssss.")
PROFILE_WINCE = PROFILE._replace(face=".NNNsksss. .NNssskkss ..NSskssR.")


class Head(NamedTuple):
    """Distances are in pixels from the standing pose. `lift` raises the helmet off the head."""

    look: Look
    right: int = 0
    down: int = 0
    lift: int = 0


def head_pieces(head: Head, side: int) -> list[Piece]:
    left, top = (side - HEAD_WIDTH) // 2 + head.right, side - HEIGHT + head.down
    return [
        *([mark(HAIR, left, top + 1)] if head.lift > 0 else []),
        mark(head.look.face, left, top + 4),
        mark(head.look.helmet, left, top - head.lift),
    ]


def poses(bodies: str, *heads: Head, side: int = SIDE) -> list[Image.Image]:
    """A frame for each body in a strip. A body covers its head, and one outline goes round both."""
    frames = []
    for rows, head in zip(split_strip(bodies), heads, strict=True):
        if len(set(map(len, rows))) != 1:
            raise ValueError(f"the rows of a body differ in length: {rows}")
        body = mark(" ".join(rows), (side - len(rows[0])) // 2, side - 1 - len(rows))
        frames.append(outlined(figure(side, *head_pieces(head, side), body)))
    return frames
