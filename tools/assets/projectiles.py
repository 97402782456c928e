"""What monsters throw, flying to the right. A dark outline and a pale core suit any floor."""

from PIL import Image
from sketch import centred, recoloured

THORN = """
    rr......
    riiiw...
    Rriwwwww
    Rrrri...
    RR......
    """
SHARD = """
    ...wwc....
    .wwwwwcc..
    ccccwwwwww
    .ttttccc..
    ...ttt....
    """
FIREBALL = [
    """
    .....rrr..
    ..rrroyyo.
    r.rooywwyo
    .rooyywwyo
    ...rooyyo.
    ..r..rrr..
    """,
    """
    ..r..rrr..
    ...rooyyo.
    .rroyywwyo
    rroooywwyo
    ..rrroyyo.
    .....rrr..
    """,
    """
    ....rooo..
    .rrooyyyo.
    ..roywwwyo
    r.roywwwyo
    ..rooyyyo.
    ....rooo..
    """,
]
PICK = """
    ..wwwww...
    ....mmwwo.
    ......oww.
    .....yomww
    ....yo..mw
    ...yo...mw
    ..yo.....w
    .yo......w
    ro........
    r.........
    """


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "thorn": [centred(THORN), centred(recoloured(THORN, i="w", r="i", R="r"))],
        "shard": [centred(SHARD), centred(recoloured(SHARD, c="w", t="c"))],
        "fireball": [centred(frame) for frame in FIREBALL],
        "thrown-pick": [centred(PICK).rotate(-90 * turn) for turn in range(4)],
    }
