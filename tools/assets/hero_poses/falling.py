"""The hero's death: a stagger and a fall, while the helmet rolls away and its lamp goes out."""

from figures import Piece, figure, mark
from PIL import Image
from polar import sheer
from sketch import layered, recoloured
from strips import split_strip

from hero_poses.parts import FRONT

SIDE = 32

STRUCK, REELING, KNEELING = split_strip("""
    ......NnnN...... ................ ................
    .....NnNNNN..... ....NnnN........ ................
    ....NNNNNNNN.... ...NnNNNN....... ................
    ....NksssskN.... ..NNNNNNNN...... ....NnnN........
    .ss.NskssksN.ss. ..NksssskN...... ...NnNNNN.......
    .sbb.ksRRsk.BBs. ..NskssksN..ss.. ..NNNNNNNN......
    ...bbrrRRrrBB... ...ksRRsk..BBs.. ..NNsNssNN......
    .....brrrrB..... ....rrSSrrBB.... ..skksskks......
    .....bbrbbB..... ..bbbrrrrbB..... ...ssssss.......
    .....NNyyNBBn... .sb..bbrbbB..... ....rrSSrr......
    .....BB....NN... ......NNyyNB.... ...bbrrrrbB.....
    .....NN......... ......BB..BBn... ...b.bbrbBBB....
    ................ ......NN...NN... ...s.BBNyBBsN...
    """)
TOPPLING = """
    ..NnnN..........
    .NnNNNs...ss....
    NnNNsks..BB.....
    NNNskssrrB......
    NNssssSrrbB.....
    .NsksSrrbbBN....
    ..kssrrbbbNyB.n.
    ....rRbbbNNBBBN.
    ......bb..BB....
    .....ss....NN...
    """
BOUNCING = """
    ..NNNN..rR.s..nN
    .NnNsks.r..B.BBN
    NnNNskssrbBNBB..
    NnNsssssrbbyBBnN
    NNNssssSrbbyBBBN
    NNNNskssrbbNB...
    .NNNsksrrbb.....
    ..NNN..sbb......
    """
LYING = """
    ..NNNN..........
    .NnNsks.rBBs....
    NnNNskssrbBN...n
    NnNsssssrbbyBBBN
    NNNssssSrbbyB..n
    NNNNskssrbbNBBBN
    .NNNsksrrRbbs...
    """

HELMET_TIPPED = "..mmm... .mmmyyM. mmmywyMM mmmyyMM. .mMMMM.. .MMM...."
HELMET_ON_EDGE = "Mmm.. MMmm. Myymm ywwym Myymm MMmmM MMmM. MMM.."
HELMET_UPTURNED = "MddddddM MMMyyMMM mmywwymM .mmyymM. ..mmmM.."
HELMET_AT_REST = "..mmmm.. .mmyymM. mmywwyMM MMMyyMMM"
GLARE = "y..y..y .y.y.y."
SMOKE = ".m m. m. .m"


def body(rows: list[str] | str, left: int) -> Piece:
    lines = rows.split() if isinstance(rows, str) else rows
    return Piece(" ".join(lines), left, SIDE - 1 - len(lines))


def death() -> list[Image.Image]:
    lying = body(LYING, 4)

    def at_rest(**lamp: str) -> Piece:
        return Piece(recoloured(HELMET_AT_REST, **lamp), 23, 27)

    return [
        figure(SIDE, body(STRUCK, 8), Piece(FRONT.helmet, 12, 13)),
        figure(SIDE, body(REELING, 8), Piece(HELMET_TIPPED, 16, 10)),
        figure(SIDE, body(KNEELING, 8), Piece(HELMET_ON_EDGE, 21, 13)),
        figure(SIDE, body(TOPPLING, 5), Piece(HELMET_UPTURNED, 22, 26)),
        figure(SIDE, body(BOUNCING, 4), Piece(HELMET_TIPPED, 23, 22)),
        figure(SIDE, lying, at_rest(), mark(GLARE, 23, 23)),
        layered(
            figure(SIDE, lying, at_rest(y="Y", w="o")),
            sheer(figure(SIDE, mark(SMOKE, 26, 22)), 0.6),
        ),
        figure(SIDE, lying, at_rest(y="D", w="d")),
    ]
