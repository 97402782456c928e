"""The giant of stone and iron: two steps, fists raised, then stunned with its core bare."""

from figures import STAR, Piece, figure, flipped, mark
from PIL import Image
from sketch import recoloured

TORSO = """
    .....uuuuuuuuuuuuuuUU.....
    ..uuuuuuUUUUUUUUUUUUUUUx..
    .uuuUUUUUUUUUUUUUUUUUUUxx.
    uuuUUrUUUUUUUUUUUUUUUrUxxx
    uuUUUoUUUUUUUUUUUUUUorUxxx
    uUUUUroUUUUUUUUUUUUUoUxxxx
    uUUUUUoUUUUUUUUUUUUUyUxxxx
    uUxUUUUUUUUUUUUUUUUUUoxxxx
    UUUxxUUUUUUUUUUUUUUUUxrxxd
    UUUUUUUUUUUUUUUUUUUUUxxxxd
    .UUroUUUUUUUUUUUUUUUUxxxd.
    .UUUyoUUUUUUUUUUUUUUUxxxd.
    ..UoUUUUUUUUUUUUUUUUxxxd..
    ..xrUUUUUUUUUUUUUUUUxxdd..
    ...xxUUUUUUUUUUUUUUxxxd...
    ....xxxxxxxxxxxxxxxxdd....
    .....uUUroUUUxUUorxxd.....
    .....UUUxroyoxxorxxxd.....
    .....xxxxxrxroorxxxdd.....
    """
BELT = """
    mmaaaaayyyYaaMMMMD
    awaMwMMyokYMaMDaDD
    MMMMMDDYYYYDDDDDDd
    ......aMMMMD......
    ......MaMDaD......
    .......MDDD.......
    """
CHEST_PLATE = """
    mmmmmmmaaaaaaaM
    mwaaaaaaaaMMwMD
    maDaaaaaMMMMMDD
    maakkkkkkkkkMMD
    aaakokykykokMMD
    aaakokykykokMDD
    aaMkrkokokrkMDD
    awMkkkkkkkkkDaD
    .MDMMMMMMDDDDd.
    ..MMMaMDDaDDd..
    ....DDDDDdd....
    """
CORE = """
    kkkkkkkkkkkkkkk
    kvvRRrrrrrRRvvk
    kvRrroooyorrRvk
    kRrooyyyyyoorRk
    kRroyywwwyyorRk
    kRroywwwwwyorRk
    kRroywwwwwyorRk
    kRroyywwwyyorRk
    kvRrooyyyoorRvk
    .kvRRrrrrrRRvk.
    ..kkkkkkkkkkk..
    """
PLATE_HANGING = """
    .YY.........YY.
    oooooooooooaaaM
    aaaaaaMMMMMMMMD
    awMkMkMkMkMMaDD
    .MMkMkMkMkMDDD.
    ..MMMMMDDDDDd..
    ....DDDDDdd....
    """
HEAD = """
    ..mmmawaaM..
    .mwmaamaMMD.
    mmaaaamMMMDD
    akkkMawMDDkk
    UkoykkaMkkyk
    uUkoywkMkwok
    uUxkkkxDxkkd
    uUUxUUuUxxxd
    UUkokokokokd
    xUkrkrkrkrkd
    .xxxxxxxxdd.
    """
PAULDRON = """
    .u....u......
    .uU...uU.....
    .uuU.uuUx....
    ..uUxuUUxaa..
    .mUxxmxxaaaM.
    mwwmmaaaaaMMM
    mwmmaaaakMMMD
    mmaaaaaakrMDD
    maaaaaMMMokDD
    aaMMMMMMDDDDD
    yyyyYYYYYYYnn
    ywYYwYYuYnunn
    .MMMMDDDDDd..
    """
FAR_PAULDRON = flipped(recoloured(PAULDRON, w="m", m="a", a="M", M="D", D="d", y="Y"))
UPPER_ARM = """
    uUUxrxx
    uUxoxxx
    UxyoxUx
    UUxoxxd
    UUxxrxd
    xxxxxdd
    """
FIST = """
    .mmmaaaMMD.
    .awaMwMMaD.
    .MMMMMDDDd.
    uuuUxrxUUxx
    uuUUxoxUxxx
    uUUUxoxxxrd
    UUxxoyyooxd
    Uxroxxxoxxd
    UUxxUUxrxxd
    uUkuUkuUkxd
    UUkUxkUxkxd
    .xkxxkxdkd.
    """
FIST_RAISED = """
    .ukuukuUkU.
    uukuUkuUkxx
    uUkUxkUxkxd
    uUxxUUxrxxd
    Uxroxxxoxxd
    UUxxoyyooxd
    uUUUxoxxxrd
    UUUxxrxxxxd
    .mmmaaaMMD.
    .awaMwMMaD.
    .MMMMMDDDd.
    """
LEG = """
    .uuUUUUx..
    .uUUrUxx..
    .UUoUUxx..
    .mmaaaMMD.
    .awaMMaDD.
    .MMMMDDDd.
    .uuUUUoxx.
    .uUUUrxxd.
    uuuUUUUUxx
    uUUkUUkUxx
    UUxkUxkxxd
    """
LEG_KNEELING = """
    ..mmaaaMMD.
    .uawaMMaDDx
    uuMMMMDDDdx
    uUUUUrUUxxx
    UUxxxxxxxdd
    """
STACK = "mmaMD .aMD. .aMD. .aMD. .aMD."
FLAMES = ["..r.. .ro.. .oyr. royor", ".r... ..or. .royr royor"]
SMOKE = ".mma. mmaaM .aaM. ..... ...aM"


def hot(text: str) -> str:
    return recoloured(text, r="o", o="y", y="w")


def cold(text: str) -> str:
    return recoloured(text, r="d", o="v", y="R")


def walking(step: int) -> Image.Image:
    swing = 2 * step
    return figure(
        48,
        Piece(STACK, 13, 6 + step),
        mark(FLAMES[step], 13, 1 + step),
        Piece(LEG, 13, 36 - swing),
        Piece(LEG, 26, 34 + swing),
        Piece(UPPER_ARM, 38, 20),
        Piece(FIST, 36, 27 - swing),
        Piece(FAR_PAULDRON, 33, 7 + step),
        Piece(TORSO, 11, 11 + step),
        Piece(BELT, 15, 31 + step),
        Piece(CHEST_PLATE, 18, 16 + step),
        Piece(UPPER_ARM, 3, 21),
        Piece(FIST, 1, 26 + swing),
        Piece(PAULDRON, 2, 7 + step),
        Piece(HEAD, 20, 4 + step),
    )


def winding_up() -> Image.Image:
    return figure(
        48,
        Piece(LEG, 11, 36),
        Piece(LEG, 28, 36),
        Piece(FAR_PAULDRON, 33, 13),
        Piece(hot(TORSO), 11, 15),
        Piece(BELT, 15, 35),
        Piece(hot(CHEST_PLATE), 18, 23),
        Piece(PAULDRON, 2, 13),
        Piece(hot(UPPER_ARM), 10, 12),
        Piece(hot(UPPER_ARM), 32, 12),
        Piece(hot(HEAD), 19, 12),
        Piece(hot(FIST_RAISED), 9, 1),
        Piece(hot(FIST_RAISED), 29, 1),
    )


def stunned() -> Image.Image:
    return figure(
        48,
        Piece(STACK, 13, 17),
        mark(SMOKE, 12, 10),
        Piece(cold(LEG_KNEELING), 11, 42),
        Piece(cold(LEG_KNEELING), 28, 42),
        Piece(cold(UPPER_ARM), 38, 31),
        Piece(cold(FIST), 36, 35),
        Piece(FAR_PAULDRON, 33, 20),
        Piece(cold(TORSO), 11, 22),
        Piece(cold(UPPER_ARM), 3, 30),
        Piece(cold(FIST), 1, 35),
        Piece(PAULDRON, 2, 18),
        Piece(cold(HEAD), 22, 17),
        mark(CORE, 17, 28),
        Piece(PLATE_HANGING, 17, 40),
        Piece(STAR, 21, 9),
        Piece(STAR, 34, 12),
    )


def frames() -> list[Image.Image]:
    return [walking(0), walking(1), winding_up(), stunned()]
