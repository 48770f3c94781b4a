"""Pages of blocks and drawings, in the pen font of writing.py. A capital is 100 high, and lines are 190 apart."""

import numpy as np
from writing import oval, trace, write


def drawn(*corners):
    return (trace(np.divide(corners, 100)) * 100).tolist()


def square(x, y, width=90, height=90):
    return drawn((x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y))


def tick(x, y):
    return drawn((x + 15, y + 45), (x + 40, y + 75), (x + 110, y - 25))


def ring(x, y, radius):
    return drawn(*oval(x, y, radius, radius, 0, 365))


def arrow(x, y, length):
    """Pointing right, from a place."""
    return [
        drawn((x, y), (x + length, y)),
        drawn((x + length - 50, y - 35), (x + length, y), (x + length - 50, y + 35)),
    ]


def hatching(x, y):
    return [drawn((x + step, y + 400), (x + step + 200, y)) for step in range(0, 500, 45)]


def cells(rows, y=0, width=900, leading=230):
    places = ((text, (k * width, y + row * leading)) for row, texts in enumerate(rows) for k, text in enumerate(texts))
    return [stroke for text, origin in places for stroke in write(text, origin=origin)]


def columns(y=0, drop=0):
    left = write("THE FIRST ONE\nIS READ DOWN\nTO ITS END", origin=(0, y))
    return left + write("AND THEN THE\nNEXT IS READ\nIN TURN", origin=(1700, y + drop))


def tick_list(y=0):
    boxes = [square(0, y + 10), square(0, y + 200), tick(0, y + 200), square(0, y + 390)]
    return boxes + write("MILK\nFRESH BREAD\nTEA", origin=(190, y))


def chart(y=0):
    frames = [square(-60, y - 60, 560, 220), *arrow(530, y + 50, 350), square(910, y - 60, 500, 220)]
    return frames + write("START", origin=(0, y), size=90) + write("END", origin=(1000, y))


def everything():
    table = cells([["ITEM", "COST"], ["GREEN TEA", "250"], ["BREAD", "375"]], y=900, width=1200)
    numbered = write("1. WASH\n2. DRY", origin=(0, 2900))
    return [*columns(), *table, *tick_list(1950), *numbered, *chart(3800), *hatching(2200, 2800)]
