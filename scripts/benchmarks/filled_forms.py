"""Fills in a form with one writer's isolated capitals and digits. Marks, ticks and boxes are synthetic."""

import datetime
import string
from collections.abc import Iterator

import numpy as np

from benchmarks.bench import Record
from benchmarks.scenes import BASELINE_SPREAD, LETTER_GAP, WORD_GAP
from hwrec.forms.choices import entries_of

SIZE = 32  # of a letter, in the form's units
FORM = """\
fields:
  surname:   {box: [40, 100, 420, 150], type: name}
  given:     {box: [440, 100, 760, 150], type: name}
  born:      {box: [40, 170, 420, 220], type: date, format: DD/MM/YYYY}
  postcode:  {box: [440, 170, 760, 220], regex: '[A-Z]{1,2}[0-9][0-9A-Z]? [0-9][A-Z]{2}'}
  town:      {box: [40, 240, 420, 290], lexicon: towns.txt}
  amount:    {box: [440, 240, 760, 290], type: number}
  phone:     {box: [40, 310, 420, 360], type: phone}
  time:      {box: [440, 310, 660, 360], type: time}
  agreed:    {box: [720, 320, 750, 350], type: tick}
  remarks:   {box: [40, 380, 760, 460]}
"""
SURNAMES = """
SMITH JONES KOWALSKI SCHMIDT NGUYEN GARCIA PATEL MUELLER ROSSI DUBOIS OKAFOR TANAKA IVANOV JANSEN SILVA KHAN
LINDQVIST YILMAZ NOVAK HORVATH MURPHY CHEN COHEN WRIGHT FERNANDEZ VIRTANEN ADEYEMI POPESCU BAKKER QUINN ZHANG
WOJCIK HAUGLAND MBEKI THOMPSON RAHMAN FISCHER LEFEBVRE DAVIES SZABO
"""
GIVEN = """
ANNA JOHN MARIA PETER FATIMA LIAM SOFIA JAKUB PRIYA OMAR ELENA LUCAS INGRID KWAME YUKI DAVID CHLOE MATEO AISHA
HENRIK OLIVIA XAVIER ZOE SANJAY BRIGITTE TOMASZ GRACE NIAMH VICTOR WEI
"""
TOWNS = """
LEEDS,YORK,BATH,DERBY,DOVER,HULL,LUTON,OXFORD,BRISTOL,BOLTON,BURTON,BUXTON,EXETER,WELLS,WIGAN,ELY,LEWES,LEEK
READING,RUGBY,ST ALBANS,KINGS LYNN,NEWPORT,NEWARK,NEWBURY,DUNDEE,PERTH,GLASGOW,CARDIFF,SWANSEA
"""
WORDS = "PLEASE CALL BACK AFTER LUNCH URGENT NEW ADDRESS PAID CASH SEND COPY THANK YOU NO CHANGE QUICK DELIVERY"
_DOT = np.array([[0.0, 0.97], [0.02, 0.99]])
_MARKS = {
    ".": [_DOT],
    ":": [_DOT - (0, 0.05), _DOT - (0, 0.6)],
    "/": [np.linspace((0.5, -0.05), (0, 1.05), 9)],
    "-": [np.linspace((0, 0.55), (0.4, 0.55), 5)],
}
_TICKS = ([[(0.15, 0.55), (0.4, 0.85), (1.1, -0.1)]], [[(0.1, 0.1), (0.9, 0.9)], [(0.9, 0.1), (0.1, 0.9)]])

Hand = dict[str, list[Record]]


def answers(random: np.random.Generator) -> dict[str, str]:
    def some(characters: str, count: int) -> str:
        return "".join(random.choice(list(characters), count))

    letters, digits = string.ascii_uppercase, string.digits
    born = datetime.date(1930, 1, 1) + datetime.timedelta(int(random.integers(33_000)))
    outward = some(letters, random.integers(1, 3)) + some(digits[1:], 1) + some(digits, random.integers(2))
    return {
        "surname": str(random.choice(SURNAMES.split())),
        "given": str(random.choice(GIVEN.split())),
        "born": f"{born:%d/%m/%Y}",
        "postcode": f"{outward} {some(digits, 1)}{some(letters, 2)}",
        "town": str(random.choice(entries_of(TOWNS))),
        "amount": f"{int(10 ** random.uniform(0, 4))}{random.choice(['', '.' + some(digits, 2)])}",
        "phone": f"0{some(digits, 3)}{random.choice(['', ' ', '-'])}{some(digits, 6)}",
        "time": f"{random.integers(24):02}:{random.integers(60):02}",
        "agreed": str(random.choice(["x", ""])),
        "remarks": " ".join(random.choice(WORDS.split(), random.integers(4))),
    }


def written(text: str, hand: Hand, random: np.random.Generator) -> list[np.ndarray]:
    """Strokes in letter heights, from the origin."""
    strokes, left = [], 0.0
    for symbol in text:
        if symbol == " ":
            left += WORD_GAP
            continue
        if not (own := _MARKS.get(symbol)):
            own = [np.array(stroke) for stroke in hand[symbol][random.integers(len(hand[symbol]))]["strokes"]]
            points = np.concatenate(own)
            own = [(stroke - points.min(axis=0)) / max(np.ptp(points[:, 1]), 1) for stroke in own]
        scale, corner = random.uniform(0.92, 1.08), np.array([left, random.normal(0, BASELINE_SPREAD)])
        strokes += [stroke * scale + corner for stroke in own]
        left += np.concatenate(own)[:, 0].max() * scale + random.uniform(*LETTER_GAP)
    return strokes


def filled(hands: list[Hand], boxes: dict[str, list[float]], count: int, seed: int = 0) -> Iterator[Record]:
    """Each starts anywhere in the first letter's room of its box, and is squeezed if it would pass the box by far."""
    random = np.random.default_rng(seed)
    for number in range(count):
        hand, fields, strokes = hands[number % len(hands)], answers(random), []
        for name, text in fields.items():
            x0, y0, x1, y1 = boxes[name]
            if text == "x":
                tick = _TICKS[random.integers(len(_TICKS))]
                strokes += [np.multiply(stroke, (x1 - x0, y1 - y0)) + np.array([x0, y0]) for stroke in tick]
            elif own := written(text, hand, random):
                corner = np.array([x0 + random.uniform(0, SIZE), y0 + random.uniform(0, 0.7 * SIZE)])
                size = min(SIZE, (x1 + SIZE / 2 - corner[0]) / np.concatenate(own)[:, 0].max())
                strokes += [stroke * size + corner for stroke in own]
        yield {
            "id": f"form-{number}",
            "writer": hand["A"][0]["writer"],
            "fields": fields,
            "strokes": [strokes[k].round(2).tolist() for k in random.permutation(len(strokes))],
        }


def full_hands(hands: dict[str, Hand]) -> list[Hand]:
    return [hand for hand in hands.values() if hand.keys() >= {*string.ascii_uppercase, *string.digits}]
