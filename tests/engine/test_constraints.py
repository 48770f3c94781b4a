"""Lexicons, alphabets, patterns, other readings and confidence."""

import numpy as np
import pytest
from writing import FONT, write

from hwrec import HwrecError, Recognizer


@pytest.fixture
def word_list(tmp_path):
    def save(text):
        path = tmp_path / f"words-{len(list(tmp_path.iterdir()))}.txt"
        path.write_bytes(text.encode())
        return str(path)

    return save


@pytest.fixture(scope="module")
def doubtful_cat(capitals):
    """Its middle letter is a round arch whose bar lies where it is most nearly both an A and an O."""
    arch = [(0.35 + 0.35 * np.cos(t), 0.75 - 0.75 * np.sin(t)) for t in np.linspace(-0.33, np.pi + 0.33, 20)]
    inks = [write("C*T", font={**FONT, "*": [arch, [(0.02, y), (0.68, y)]]}) for y in np.linspace(0.7, 1.05, 36)]
    return min(inks, key=lambda ink: capitals.recognize(ink, lexicon="none").letters[1].alternatives[0].extra_bits)


def test_a_doubtful_letter_follows_the_list(capitals, doubtful_cat, word_list):
    assert capitals.recognize(doubtful_cat, lexicon=word_list("cat\ndog\n")).text == "CAT"
    assert capitals.recognize(doubtful_cat, lexicon=word_list("\ufeffCot\r\nDog\r\n")).text == "COT"


def test_counts_weigh_the_words_of_a_list(capitals, doubtful_cat, word_list):
    assert capitals.recognize(doubtful_cat, lexicon=word_list("cat 1000000\ncot 1")).text == "CAT"
    assert capitals.recognize(doubtful_cat, lexicon=word_list("cat,1\ncot,1000000")).text == "COT"


@pytest.mark.parametrize("text", ["XKCQZ", "HELLQ", "KOWALCZYK", "THF"])
def test_the_lexicon_leaves_clear_codes_and_names_alone(default, text):
    assert default.recognize(write(text)).text == text


@pytest.mark.parametrize("text", ["HORSE", "CATS", "COT"])
def test_ink_outside_a_strict_lexicon_is_unreadable(capitals, word_list, text):
    options = {"lexicon": word_list("cat\ndog"), "strict_lexicon": True}
    assert capitals.recognize(write("DOG CAT"), **options).text == "DOG CAT"
    result = capitals.recognize(write(text), **options)
    assert (result.text, result.status, result.letters) == ("", "unreadable", [])


def test_barring_the_best_letter_yields_the_runner_up(capitals):
    first = capitals.recognize(write("U"), expect="letter").letters[0]
    others = "".join(symbol for symbol in capitals.symbols if symbol != "U")
    for expect in ("letter", "word"):
        assert capitals.recognize(write("U"), expect=expect, alphabet=others).text == first.alternatives[0].text


@pytest.mark.parametrize(("expect", "text"), [("letter", "U"), ("text", "GOOD DAY")])
def test_top_gives_other_texts_in_order(default, expect, text):
    result = default.recognize(write(text), expect=expect, top=4)
    bits = [other.extra_bits for other in result.alternatives]
    assert len({result.text, *(other.text for other in result.alternatives)}) == 4
    assert bits == sorted(bits)
    assert bits[-1] > 0


def test_a_pattern_settles_twins_and_spaces(default):
    pattern = "AA9 9AA|AA99 9AA"
    assert default.recognize(write("S02O50Z"), pattern=pattern).text == "SO20 5OZ"
    assert default.recognize(write("AB1 2CD"), pattern=pattern).text == "AB1 2CD"


@pytest.mark.parametrize("text", ["HAWK", "12345", "123"])
def test_ink_that_fits_no_pattern_is_unreadable(default, text):
    result = default.recognize(write(text), pattern="9999")
    assert (result.text, result.status) == ("", "unreadable")


def test_doubt_is_marked(capitals, doubtful_cat):
    result = capitals.recognize(doubtful_cat, lexicon="none", min_confidence=0.9)
    assert (result.status, [letter.doubtful for letter in result.letters]) == ("doubtful", [False, True, False])
    assert capitals.recognize(write("CAT"), min_confidence=0.9).status == "ok"


def test_a_digit_is_not_read_as_a_capital_with_confidence(capitals):
    assert max(capitals.recognize(write(digit), expect="letter").confidence for digit in "3479") < 0.5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"alphabet": "AB%"}, "which the grammar does not read"),
        ({"pattern": "A9"}, "needs digits"),
        ({"lexicon": "absent.txt"}, "absent.txt: No such file"),
        ({"lexicon": "none", "strict_lexicon": True}, "needs a word list"),
        ({"expect": "page"}, "must be one of"),
    ],
)
def test_wrong_options_name_their_cause(options, cause):
    with pytest.raises(HwrecError, match=cause):
        Recognizer("capitals", **options)
