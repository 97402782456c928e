"""The movements that the heroes share, and the strips that are made of them."""

from typing import NamedTuple

from posing import Frame, Strips

from heroes.puppet import (
    BLINK,
    EAST,
    FACINGS,
    FIERCE,
    GLAD,
    SOUTH,
    WINCE,
    Costume,
    Flow,
    Stance,
    centred,
    dressed,
    picture,
    tumbled,
)

PICTURE_SIDE, POSE_SIDE, DEATH_SIDE = 16, 24, 32

# The stances of a movement, for each facing.
Movement = list[list[Stance]]


class Hero(NamedTuple):
    """`small` is the costume cut down to fit the hero's own picture, which is one tile high."""

    costume: Costume
    small: Costume
    walk: Movement
    dash: list[Frame]
    hold: list[Frame]
    death: list[Frame]


FRONT = Stance()
SIDEWAYS = Stance(hands=((0, -2), (0, -2)))
APART = ((-1, 0), (1, 0))


def breathing(still: Stance) -> list[Stance]:
    sunk = still._replace(body=(0, -1))
    return [
        still,
        still._replace(flow=Flow.LEFT),
        sunk,
        sunk._replace(flow=Flow.RIGHT, mood=BLINK),
    ]


def marking_time(still: Stance, is_sideways: bool) -> list[Stance]:
    """Standing, a step, breathing out, the other step."""
    first = ((-2, 0), (1, 0)) if is_sideways else ((0, 0), (0, 1))
    second = ((1, 0), (-1, 1)) if is_sideways else ((0, 1), (0, 0))
    return [
        still,
        still._replace(feet=first, flow=Flow.LEFT),
        still._replace(head=(0, -1)),
        still._replace(feet=second, flow=Flow.RIGHT),
    ]


def walk(stride: int, bounce: int, sway: int = 0, hat: int = 0) -> Movement:
    """A foot comes down and the body rises, twice. `hat` lifts the hat on the second rise."""
    rise, lift = (0, bounce), max(bounce, 1)
    front = [
        Stance(((-2, -1), (0, -3)), ((0, 0), (0, 2)), head=(-sway, 0), flow=Flow.RIGHT),
        Stance(feet=((0, lift - 1), (0, lift)), body=rise),
        Stance(((0, -3), (2, -1)), ((0, 2), (0, 0)), head=(sway, 0), flow=Flow.LEFT),
        Stance(feet=((0, lift), (0, lift - 1)), body=rise, hat=hat),
    ]
    reach = ((1 - stride, 0), (stride - 1, 1))
    sideways = [
        Stance(((3, -1), (-3, -2)), reach, head=(1, 0), flow=Flow.LEFT),
        Stance(SIDEWAYS.hands, ((-1, lift), (-1, lift - 1)), rise, (1, 0), flow=Flow.RIGHT),
        Stance(((-2, -2), (3, -1)), ((stride, 0), (-stride - 1, 1)), head=(1, 0), flow=Flow.LEFT),
        Stance(SIDEWAYS.hands, ((1, lift - 1), (1, lift)), rise, (1, 0), hat, flow=Flow.RIGHT),
    ]
    return [front, front, sideways]


IDLE = [breathing(FRONT), breathing(FRONT), breathing(SIDEWAYS)]
MARKING_TIME = [
    marking_time(FRONT, False),
    marking_time(FRONT, False),
    marking_time(SIDEWAYS, True),
]

# Drawing back, the lunge, the follow-through and the recovery.
ATTACK = [
    [
        Stance(((-3, 4), (1, -2)), APART, (0, 0), (-1, 0), 0, FIERCE, Flow.LEFT),
        Stance(((4, -3), (2, 1)), ((-1, 0), (1, 2)), (0, -1), (0, -1), 1, FIERCE, Flow.FLYING),
        Stance(((-2, 0), (4, -3)), ((-1, 1), (2, 0)), (1, -1), (1, -1), 0, FIERCE, Flow.LEFT),
        Stance(((2, -2), (1, -2)), APART, (0, -1), flow=Flow.RIGHT),
    ],
    [
        Stance(((-1, -1), (4, -3)), APART, (0, -1), (1, 0), flow=Flow.RIGHT),
        Stance(((-1, -2), (2, 8)), ((0, 2), (0, 0)), (0, 1), flow=Flow.FLYING),
        Stance(((-4, 5), (1, -2)), ((-1, 1), (1, 0)), (-1, 1), (-1, 0), 1, flow=Flow.RIGHT),
        Stance(((-3, 1), (1, -2)), APART, flow=Flow.LEFT),
    ],
    [
        Stance(((-4, 4), (3, -1)), ((-2, 0), (2, 0)), (-1, 0), (-1, 0), 0, FIERCE, Flow.RIGHT),
        Stance(((8, -1), (-4, -2)), ((-4, 0), (3, 0)), (1, -1), (2, 0), 1, FIERCE, Flow.FLYING),
        Stance(((6, -3), (-4, -1)), ((-3, 1), (3, 0)), (1, -1), (2, -1), 0, FIERCE, Flow.LEFT),
        Stance(((3, -2), (0, -2)), APART, (0, 0), (1, 0), flow=Flow.RIGHT),
    ],
]

STRUCK = Stance(((-4, 2), (4, 2)), ((0, 0), (2, 2)), (0, 1), (0, 0), 2, WINCE, Flow.FLYING)
COWERING = Stance(((1, -1), (0, -2)), APART, (0, -1), (0, -1), 0, WINCE, Flow.LEFT)
HURT = [
    [STRUCK, COWERING],
    [STRUCK, COWERING],
    [
        Stance(((5, -1), (6, 2)), ((1, 0), (3, 2)), (-1, 1), (-2, 0), 2, WINCE, Flow.RIGHT),
        COWERING._replace(hands=((2, -1), (2, -1)), head=(-1, -1)),
    ],
]

# A dash is a crouch, a flight that each hero makes in a different way, and a skid.
CROUCH = Stance(((-2, -1), (2, -1)), APART, (0, -1), (0, -2), 0, FIERCE)
SKID = Stance(((-4, 1), (4, 1)), ((-2, 0), (2, 0)), (0, -1), hat=1, flow=Flow.RIGHT)
CROUCH_EAST = Stance(((-3, -1), (-4, 0)), ((-3, 0), (1, 0)), (0, -1), (3, -1), 0, FIERCE, Flow.LEFT)
SKID_EAST = Stance(((-3, 0), (5, 0)), ((0, 0), (4, 1)), (0, -1), (-2, 0), 1, flow=Flow.RIGHT)


def dash(costume: Costume, flights: list[Frame]) -> list[Frame]:
    frames = []
    for facing, flight in zip(FACINGS, flights, strict=True):
        crouch, skid = (CROUCH_EAST, SKID_EAST) if facing == EAST else (CROUCH, SKID)
        frames += [dressed(costume, facing, crouch), flight, dressed(costume, facing, skid)]
    return frames


def hold(costume: Costume, reach: int, spread: int = 3, sink: int = 0) -> list[Frame]:
    """Both hands go up. A tall hero bends the knees by `sink`, to stay under the prize."""
    return [
        dressed(
            costume,
            SOUTH,
            Stance(((-spread, up), (spread, up)), APART, (0, -sink), mood=GLAD, flow=flow),
        )
        for up, flow in ((reach, Flow.LEFT), (reach + 1, Flow.RIGHT))
    ]


def fall(costume: Costume) -> list[Frame]:
    """Eight frames in which the hero, without a hat, reels and falls to the left."""
    reeling = Stance(((-4, -1), (4, 3)), ((0, 0), (3, 1)), (-1, 0), (-2, 0), 0, WINCE, Flow.RIGHT)
    kneeling = Stance(FRONT.hands, APART, (-2, 1 - costume.legs), (-1, -1), 0, BLINK, Flow.LEFT)
    unladen = costume._replace(gear=lambda facing, flow: [])
    flailing = dressed(unladen, SOUTH, Stance(((-2, 0), (3, 1)), APART, mood=WINCE), has_hat=False)
    limp = dressed(unladen, SOUTH, Stance(((1, -2), (0, -2)), mood=BLINK), has_hat=False)
    return [
        *(dressed(costume, SOUTH, it, has_hat=False) for it in (STRUCK, reeling, kneeling)),
        [tumbled(flailing, -45, -4)],
        [tumbled(flailing, -90, -6, 2)],
        *[[tumbled(limp, -90, -6)]] * 3,
    ]


def flying_hat(hat: str, start: int, right: int) -> list[Frame]:
    """Five frames in which a hat leaves the head at the height `start` and spins to the right."""
    path = [(0, 0, start), (35, 3, start + 2), (90, 6, start - 2), (180, right, 6), (-25, right, 2)]
    return [
        [tumbled([centred(hat)], degrees, x, lift)._replace(outline=True)]
        for degrees, x, lift in path
    ]


def together(*layers: list[Frame]) -> list[Frame]:
    """Lays equally long runs of frames over each other, from back to front."""
    return [[part for it in frames for part in it] for frames in zip(*layers, strict=True)]


def played(costume: Costume, movement: Movement) -> list[Frame]:
    return [dressed(costume, facing, stance) for facing in FACINGS for stance in movement[facing]]


def strips(name: str, hero: Hero) -> Strips:
    poses = {
        "idle": played(hero.costume, IDLE),
        "walk": played(hero.costume, hero.walk),
        "attack": played(hero.costume, ATTACK),
        "hurt": played(hero.costume, HURT),
        "dash": hero.dash,
        "hold": hero.hold,
    }
    return {
        name: [picture(it, PICTURE_SIDE) for it in played(hero.small, MARKING_TIME)],
        **{f"{name}-{pose}": [picture(it, POSE_SIDE) for it in poses[pose]] for pose in poses},
        f"{name}-death": [picture(it, DEATH_SIDE) for it in hero.death],
    }
