"""The one palette, and the swaps that give each floor its own look."""

from PIL import Image


def ramp(text):
    return [tuple(bytes.fromhex(code)) + (255,) for code in text.split()]


# Six tones of wall, five of floor and three of moss, each from dark to light.
THEMES = [
    ramp("15121f 29253b 403c59 5a5878 7d7f9c a9adc4  372e38 51444a 615356 716260 88786f  2f5240 467a45 71a552"),
    ramp("0f1719 1c3030 2e4c45 456b5a 69917a 9dbda0  2c3229 434a38 515942 60694c 7a825c  2b5a34 4a8f3c 92c653"),
    ramp("1c1214 3a2420 613c2c 8a5c3a b58552 e0b87c  45322a 664c38 785b41 8a6b4c a6855d  4f5228 74782f a5a648"),
    ramp("0e1424 1b2c4a 2c4a72 44709c 6fa0c4 b0d8ea  262f47 394763 445574 526587 6c82a3  3e7088 6aa9bb b7e6e8"),
    ramp("170f22 2d1c42 4a2d66 6b438a 9668b0 c79cd6  2b2338 41354f 4e405e 5c4c6d 756387  255a62 2f8c86 62d0ae"),
    ramp("160c10 30161c 54222a 7c3432 a85440 dc8a5a  261f24 3b3136 473b3f 554749 6d5b59  3c3c30 56563c 80805a"),
]
WALL, FLOOR, MOSS = THEMES[0][:6], THEMES[0][6:11], THEMES[0][11:]

# The colours that no floor changes, by the letter that stands for each in a drawing.
INK = dict(zip("kdwsSrRoyYbBgGpPnNmMc", ramp(
    "120e1a 2c2638 f4eee0 f2c094 c98a68 e04a42 8f2a3c f08a34 ffd759 c2922e 58a6ec 2f4f96"
    " 7ed25a 35864a bd7ae8 693a9c a0683c 5f3a2c c0c9d6 6f7890 7fe6e0"
)))


def faded(colour, alpha):
    return colour[:3] + (alpha,)


def swatches():
    """Row 0 holds the colours as drawn. Each later row holds what they become on one floor."""
    image = Image.new("RGBA", (len(THEMES[0]), len(THEMES)))
    image.putdata([colour for theme in THEMES for colour in theme])
    return image
