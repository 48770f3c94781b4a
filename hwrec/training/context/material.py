"""What the `context` term is trained on: real words and sentences, and synthetic rows made from real ink."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.geometry.page.regions import find_rows
from hwrec.geometry.paths import follow_pen
from hwrec.geometry.row import measure_extents
from hwrec.ink.sample import Sample
from hwrec.ratios.context import FOREIGN
from hwrec.training.context.drawing import Drawer, pick
from hwrec.training.context.written import Example, Written, as_cloud, one_path, vary, with_clutter, written_of
from hwrec.training.distortion import scribble

# Of the letters in a batch.
_SHARES = {"real": 0.7, "laid out": 0.11, "spliced": 0.05, "lone": 0.06, "accented": 0.035, "foreign": 0.045}
_EVENING = 0.25  # a writer with n times the ink is drawn n ** (1 - _EVENING) times as often
_RARE_KINDS = 2.5  # how much oftener a sample with no small letter is drawn
_CLUTTERED = 0.06  # of the rows
_CLOUDED = 0.12  # of the rows with no small letter; of the others, an eighth of that
_ADDRESSES = 0.25  # of the spliced rows
_FEW = 20  # symbols or words, too few to lay out rows from
_ASSORTED = 7  # symbols
_FOREIGN_LETTERS = 5  # what a foreign row counts as
_CHARACTERS = (1, 1, 2, 3, 5)  # in a row of a script that has no Latin letters
_PARTLY_LATIN = 0.5  # of the unseen rows
_TURNS = np.array([[[1, 0], [0, -1]], [[-1, 0], [0, -1]], [[-1, 0], [0, 1]], [[0, 1], [-1, 0]], [[0, -1], [1, 0]]])
_LEAST_ROW = 0.03  # of a sample's nodes: a smaller row was probably split off by mistake

Aligner = Callable[[Sequence[Example]], list[list[Flags]]]  # for each example, the nodes of each letter, if it is sure


def example_of(sample: Sample) -> Example | None:
    """None if its rows are in doubt."""
    text, paths = " ".join((sample.label or "").split()), follow_pen(sample.ink.points, sample.ink.starts)
    groups: list[Ints] = [members := np.arange(len(paths.starts) - 1)]
    if " " in text:
        groups = find_rows(paths, members, measure_extents(paths.nodes, paths.starts, members, 0.0), 0.0, by_cores=True)
    rows = [written_of(paths.nodes, paths.starts, group) for group in groups if len(group)]
    sizes = np.array([len(row.nodes) for row in rows]) / len(paths.nodes)
    is_sound = len(rows) <= len(text.split()) and sizes.min() > _LEAST_ROW and sizes.sum() > 1 - _LEAST_ROW
    return Example(rows, text) if is_sound else None


class Material:
    def __init__(self, samples: Sequence[Sample], words: Sequence[str]) -> None:
        hands: dict[str | None, dict[str, list[Written]]] = defaultdict(lambda: defaultdict(list))
        words_by: dict[str | None, list[Example]] = defaultdict(list)
        everyone: dict[str, list[Written]] = defaultdict(list)
        self.real, self.lone, writers = [], [], []
        for sample in samples:
            if (example := example_of(sample)) is None:
                continue
            if len(example.text) == 1:
                self.lone.append(example)
                hands[sample.writer][example.text] += example.rows
                everyone[example.text] += example.rows
                continue
            self.real.append(example)
            writers.append(sample.writer)
            if example.text.isalnum():
                words_by[sample.writer].append(example)
        self.drawer, self.hands = Drawer(everyone, words), [hand for hand in hands.values() if len(hand) > _FEW]
        self.word_lists = [words for words in words_by.values() if len(words) > _FEW]
        counts = Counter(writers)
        weights = [
            counts[writer] ** -_EVENING * (_RARE_KINDS if example.text == example.text.upper() else 1)
            for writer, example in zip(writers, self.real, strict=True)
        ]
        self.real_shares = np.cumsum(weights) / np.sum(weights)

    def batch(self, letters: int, align: Aligner, rng: np.random.Generator) -> list[Example]:
        def drawn(kind: str, draw: Callable[[np.random.Generator], Example]) -> list[Example]:
            examples, left = [], letters * _SHARES[kind]
            while left > 0:
                examples.append(draw(rng))
                left -= len(examples[-1].text.replace(" ", "")) or _FOREIGN_LETTERS
            return examples

        words = drawn("accented", lambda rng: pick(pick(self.word_lists, rng), rng))
        examples = [self.accented(word, places, rng) for word, places in zip(words, align(words), strict=True)]
        examples += drawn("real", self._real) + drawn("laid out", self.laid_out)
        examples += drawn("spliced", self._spliced) + drawn("lone", self._lone) + drawn("foreign", self.foreign)
        return [Example([_spoiled(row, text, rng) for row in rows], text) for rows, text in examples]

    def accented(self, word: Example, places: Sequence[Flags], rng: np.random.Generator) -> Example:
        """A real word with an accent drawn on one of its letters."""
        for place in rng.permutation(len(places)):
            row, accent = self.drawer.accented(word.rows[0], places[place], word.text[place], rng)
            if accent:
                return Example([row], word.text[: place + 1] + accent + word.text[place + 1 :])
        return word

    def assorted(self, rng: np.random.Generator) -> Example:
        """A row in which every symbol is as likely as any other."""
        text = "".join(pick(self.drawer.symbols, rng) for _ in range(_ASSORTED))
        row = self.drawer.row([text], pick(self.hands, rng), 1.0, rng)
        return row._replace(rows=[vary(row.rows[0], rng)])

    def _real(self, rng: np.random.Generator) -> Example:
        return self.real[np.searchsorted(self.real_shares[:-1], rng.random())]

    def laid_out(self, rng: np.random.Generator) -> Example:
        text = " ".join(self.drawer.token(rng) for _ in range(pick((1, 1, 1, 2, 3), rng)))
        return self.drawer.row([text], pick(self.hands, rng), pick((0.0, 0.0, 0.5), rng), rng)

    def _spliced(self, rng: np.random.Generator) -> Example:
        """One writer's real words in a row, among drawn marks and numbers."""
        words, tokens = pick(self.word_lists, rng), []
        is_address = rng.random() < _ADDRESSES
        for _ in range(rng.integers(2, 5)):
            word = self.drawer.token(rng) if rng.random() < 0.15 else pick(words, rng)
            between = pick("...@@-/_", rng) if is_address else " "
            tokens += [word, pick(".,.,.,:;!?)-\"'", rng) * (between == " " and rng.random() < 0.3), between]
        return self.drawer.row(tokens[:-1], pick(self.hands, rng), 0.0, rng)

    def _lone(self, rng: np.random.Generator) -> Example:
        if rng.random() < 0.1:
            return self.drawer.row([pick(self.drawer.symbols, rng)], pick(self.hands, rng), 1.0, rng)
        return pick(self.lone, rng)

    def foreign(self, rng: np.random.Generator) -> Example:
        return pick((self._turned, self._turned, self._other_alphabet, self._invented), rng)(rng)

    def unseen(self, rng: np.random.Generator) -> Example:
        """Foreign writing, most of whose letters are in no batch."""
        if rng.random() < _PARTLY_LATIN:
            return self._other_alphabet(rng, self.drawer.unseen + self.drawer.foreign)
        caseless = [char for char in self.drawer.unseen if char.lower() == char.upper()]
        word = [pick(caseless, rng) for _ in range(pick(_CHARACTERS, rng))]
        return self.drawer.row(word, pick(self.hands, rng), 0.0, rng)._replace(text="")

    def unseen_letter(self, rng: np.random.Generator) -> Example:
        return self.drawer.row([pick(self.drawer.unseen, rng)], pick(self.hands, rng), 0.0, rng)._replace(text="")

    def _other_alphabet(self, rng: np.random.Generator, letters: str = "") -> Example:
        """A word of which only some letters look Latin."""
        word = list(pick((str.lower, str.lower, str.upper), rng)(pick(self.drawer.words, rng)[: rng.integers(1, 8)]))
        others = [char for char in letters or self.drawer.foreign if char.isupper() == word[0].isupper()]
        for place in rng.integers(len(word), size=1 + len(word) // 3):
            word[place] = pick(others, rng)
        return self.drawer.row(word, pick(self.hands, rng), 0.0, rng)._replace(text="")

    def _invented(self, rng: np.random.Generator) -> Example:
        hand = pick(self.hands, rng)
        characters = [Example([self.drawer.invented(hand, rng)], "") for _ in range(pick(_CHARACTERS, rng))]
        return self.drawer.row(characters, hand, 0.0, rng)

    def _turned(self, rng: np.random.Generator) -> Example:
        """A word that is mirrored or turned, a row of letters that each are, or scribbles."""
        kind = rng.random()
        if kind < 0.55:
            while len((word := self._real(rng)).text) not in range(3, 16):
                pass
            parts = [word.rows[0]]
        elif kind < 0.85:
            parts = [pick(self.lone, rng).rows[0] for _ in range(rng.integers(3, 7))]
        else:
            parts = [one_path(2 * scribble(rng)) for _ in range(rng.integers(1, 3))]
        turned = [Example([part._replace(nodes=part.nodes @ pick(_TURNS, rng))], "") for part in parts]
        return Example([self.drawer.row(turned, {}, 0.0, rng).rows[0].as_role(FOREIGN)], "")


def _spoiled(row: Written, text: str, rng: np.random.Generator) -> Written:
    often = 1.0 if text == text.upper() and len(text) > 1 else 1 / 8
    row = vary(with_clutter(row, rng) if rng.random() < _CLUTTERED else row, rng)
    return as_cloud(row) if rng.random() < often * _CLOUDED and len(row.nodes) > 15 * len(text) else row
