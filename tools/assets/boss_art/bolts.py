"""The tallyman's thrown quill and the warren king's orb, which fly to the right."""

from figures import Piece, figure, mark
from PIL import Image
from posing import Strips
from sketch import recoloured

QUILL = """
    ww.www.......
    .wwwwwww..y..
    ..aaaaaauuyyp
    .mmmmmmm..Y..
    mm.mma.......
    """
ORB = """
    ..yyyY..
    .ywyyYY.
    ywyrrYYn
    yyrworYn
    yyrorRYn
    YYYrRYnn
    .YYYYnn.
    ..nnnn..
    """
# Spikes that turn by an eighth between the frames.
UPRIGHT_SPIKES = [("ww", 7, 2), ("mm", 7, 13), ("w w", 2, 7), ("m m", 13, 7)]
UPRIGHT_SPIKES += [("yY", 7, 3), ("Yn", 7, 12), ("y Y", 3, 7), ("Y n", 12, 7)]
SLANTED_SPIKES = [("w. .w", 3, 3), (".w w.", 11, 3), (".m m.", 3, 11), ("m. .m", 11, 11)]


def orb(text: str, spikes: list[tuple[str, int, int]]) -> Image.Image:
    """The spikes are drawn again over the ball's outline, which joins them to it."""
    outlined = [Piece(*spike) for spike in spikes]
    return figure(16, *outlined, Piece(text, 4, 4), *(mark(*spike) for spike in spikes))


def pictures() -> Strips:
    fluttering = recoloured(QUILL, m="w", a="c", p="w")
    return {
        "quill": [
            figure(16, Piece(QUILL, 2, 5), mark("p", 0, 7)),
            figure(16, Piece(fluttering, 2, 5), mark("pP", 0, 7)),
        ],
        "royal-orb": [
            orb(ORB, UPRIGHT_SPIKES),
            orb(recoloured(ORB, r="o", o="w", R="r"), SLANTED_SPIKES),
        ],
    }
