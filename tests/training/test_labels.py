"""Names, several lines, and samples that training leaves out."""

import json

import pytest
from click.testing import CliRunner
from small_letters import MIXED, joined, printed
from writing import write

from hwrec import Recognizer, read_ink
from hwrec.cli.group import main
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.training.corpus import lines_of
from hwrec.training.sifting import Sifter, flaw_of
from hwrec.training.vocabulary import unlisted_words

SHAPES = MIXED | {
    "△": [[(0, 1), (0.5, 0), (1, 1), (0, 1)]],
    "♡": [[(0.5, 1), (0, 0.3), (0.1, 0.05), (0.35, 0), (0.5, 0.3), (0.65, 0), (0.9, 0.05), (1, 0.3), (0.5, 1)]],
    "≀": [[(0, 0), (0.5, 0.25), (0, 0.5), (0.5, 0.75), (0, 1)]],
}
HEART = "\u2764\ufe0f\u200d\U0001f525"


def drawn(text, seed=0):
    return write(text, font=SHAPES, seed=seed, jitter=0.025)


def sample(label, strokes, **options):
    return Sample(ink_from_strokes(strokes), label, label=label, options=options)


def repeated(label, text, count=4):
    return [sample(label, drawn(text, seed)) for seed in range(count)]


@pytest.fixture(scope="module", params=["capitals", "handwriting"])
def base(request):
    return Recognizer(request.param)


def test_tells_names_from_words(base):
    words = [*repeated("CAT", "CAT", 2), sample("HAT", write("HAT", gap=-0.05)), sample("△≀△", drawn("△≀△"))]
    stated = sample("ab", drawn("HI"), expect="letter")
    assert Sifter(base, [*words, *repeated("triangle", "△"), stated]).names == {"triangle", "ab"}


def test_a_joined_word_is_no_name():
    assert not Sifter(Recognizer("handwriting"), [sample(word, joined(word)) for word in ("if", "if", "hill")]).names


def test_finds_the_samples_that_contradict_their_labels(base):
    slips = [sample("HELLO", write("WORLD")), sample("K", write("E")), sample("△", drawn("♡", 7))]
    habits = [*repeated("N", "H", 2), sample("HALLO", write("HELLO"))]
    sifter = Sifter(base, [*slips, *habits, *repeated("△", "△"), *repeated("♡", "♡")])
    assert [id(one.sample) for one in sifter.contradictions()] == list(map(id, slips))


def test_a_word_that_may_well_say_its_label_is_kept(shared):
    """Half its letters are misread, and such words have the most to teach."""
    base = Recognizer()
    short = [one for one in read_ink(shared / "ink" / "dev" / "words-joined.jsonl.gz") if len(one.label) == 4]
    assert len(list(Sifter(base, short).contradictions())) < 0.015 * len(short)


@pytest.mark.parametrize("label", ["A BIG CAT\nSAT ON IT", "A BIG CAT SAT ON IT"])
def test_deals_a_label_out_to_the_lines(label):
    capitals = Recognizer("capitals")
    lines = lines_of(sample(label, write("A BIG CAT\nSAT ON IT")), capitals.model)
    assert (
        [line.label for line in lines]
        == [capitals.recognize(line).text for line in lines]
        == ["A BIG CAT", "SAT ON IT"]
    )


def test_only_unlisted_words_of_known_letters_join_the_word_list(base):
    labels = ["the Xantén,", "qx", "λόγος", "zigzaggy", "2027"]
    words = unlisted_words(base.model, [sample(label, drawn("△")) for label in labels], {"zigzaggy"})
    assert list(words) == ["XANTEN"] * ("é" in base.symbols)


def train(folder, samples, *options):
    records = ({"id": f"id-{k}", "label": label, "strokes": strokes} for k, (label, strokes) in enumerate(samples))
    (folder / "mine.jsonl").write_text("\n".join(map(json.dumps, records)))
    words = ["train", folder / "mine.jsonl", "-o", folder / "out", *options]
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def test_a_new_alphabet_of_names_leaves_out_what_it_cannot_use(tmp_path):
    samples = [(label, drawn(text, seed)) for label, text in (("line", "△"), (HEART, "♡")) for seed in range(4)]
    samples += [("line", drawn("♡", 9)), ("O", drawn("O")), ("Oxy", write("OAT", gap=-0.1))]
    outcome = train(tmp_path, samples)
    assert outcome.exit_code == 0
    assert 'mine.jsonl:9 (id-8): left out, since it is labelled "line", and looks like' in outcome.stderr
    assert 'mine.jsonl:11 (id-10): left out, since training cannot tell which ink is "xy"' in outcome.stderr
    assert "knows only the 3 symbols" in outcome.stderr
    mine = Recognizer(tmp_path / "out")
    assert (set(mine.symbols), mine.recognize(drawn("♡△O", 20)).text) == ({HEART, "line", "O"}, HEART + "lineO")


def test_a_named_symbol_and_an_unlisted_word_are_added_to_handwriting(tmp_path):
    samples = [("triangle", drawn("△", seed)) for seed in range(4)] + [("hello\nHarld", printed("hello\nHarld"))]
    outcome = train(tmp_path, samples, "--grammar", "handwriting")
    assert "from 5 samples" in outcome.stdout
    assert 'added to the word list: "HARLD"\n' in outcome.stderr
    mine = Recognizer(tmp_path / "out")
    assert [one.label for one in mine.recognize(printed("Harld hello")).objects[0].children] == ["word", "word"]
    assert [letter.label for letter in mine.recognize(drawn("△", 20)).letters] == ["triangle"]
    assert mine.recognize(printed("the △ garden", font=SHAPES, seed=21)).text == "the triangle garden"
    assert mine.recognize(printed("A Paper café")).text == "A Paper café"


def test_the_error_is_measured_under_default_options_and_comes_with_advice(tmp_path):
    """Two bars far apart are two letters, unless one is expected."""
    pair = {"‖": [[(0, 0), (0, 1)], [(4, 0), (4, 1)]]}
    outcome = train(
        tmp_path, [("‖", write("‖", font=pair, seed=seed)) for seed in range(5)], "--grammar", "capitals-written"
    )
    assert ("held-out sample: 0.0%" in outcome.stdout, 'that error is high: it read "‖" as' in outcome.stderr) == (
        False,
        True,
    )


@pytest.mark.parametrize(
    ("label", "options", "reason"),
    [("\u0301a", {}, "accent with no letter"), ("left arrow", {"expect": "letter"}, "cannot be one symbol")],
)
def test_a_label_that_no_rule_could_read_is_a_flaw(label, options, reason):
    assert reason in flaw_of(sample(label, drawn("△"), **options))
