import json

import numpy as np
import pytest
from click.testing import CliRunner
from writing import FONT, write

from hwrec import HwrecError, Recognizer, read_ink, sample
from hwrec.cli.group import main
from hwrec.grammar import fitted
from hwrec.training import saving

OWN_HAND = {
    **FONT,
    "△": [[(0, 1), (0.5, 0), (1, 1), (0, 1)]],
    "A": [[(0, 1), (0.4, 0), (0.8, 1)]],
}  # an A without its bar


def hwrec(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def ink(text, seed=99):
    return write(text, font=OWN_HAND, seed=seed, jitter=0.025)


def labelled(folder, texts):
    path = folder / "mine.jsonl"
    path.write_text("".join(json.dumps({"label": t, "strokes": ink(t, seed)}) + "\n" for seed, t in enumerate(texts)))
    return path


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapted")
    samples = labelled(folder, ["BANANA", "SALAD", "AREA", "LAVA", *"△" * 5])
    return folder / "hand", hwrec("train", samples, "--grammar", "capitals", "-o", folder / "hand")


def test_adapting_learns_a_hand_from_words_and_a_new_symbol(adapted):
    folder, outcome = adapted
    assert outcome.exit_code == 0
    assert "held-out" in outcome.stdout
    before, after = Recognizer("capitals", lexicon="none"), Recognizer(folder, lexicon="none")
    assert after.recognize(ink("ZAP △")).text == "ZAP △"
    assert after.recognize(ink("A")).confidence > 0.9 > before.recognize(ink("A")).confidence


def test_adapting_forgets_nothing(adapted):
    text = "SPHINX OF BLACK QUARTZ JUDGE MY VOW"
    assert Recognizer(adapted[0]).recognize(write(text)).text == text


def test_learned_rules_can_be_read_and_edited(adapted, tmp_path):
    folder, _ = adapted
    assert hwrec("grammar", "check", folder).exit_code == 0
    for path in folder.iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes())
    learned = tmp_path / "learned.yaml"
    learned.write_text(learned.read_text("utf-8").replace("△", "Δ"), "utf-8")
    assert Recognizer(tmp_path).recognize(ink("△"), expect="letter").text == "Δ"


def test_an_existing_model_is_never_replaced(adapted, tmp_path):
    folder, _ = adapted
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    outcome = hwrec("train", labelled(tmp_path, "AB"), "--grammar", folder, "-o", folder)
    assert (outcome.exit_code, "exists already" in outcome.stderr) == (1, True)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_an_interruption_while_saving_leaves_nothing(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(saving, "save_fitted", interrupt)
    samples = labelled(tmp_path, "AB")
    assert hwrec("train", samples, "--grammar", "capitals-written", "-o", tmp_path / "out").exit_code == 130
    assert list(tmp_path.iterdir()) == [samples]


def test_unlabelled_ink_is_refused(tmp_path):
    outcome = hwrec("train", labelled(tmp_path, [""]), "-o", tmp_path / "out")
    assert (outcome.exit_code, "no labelled strokes" in outcome.stderr) == (1, True)


def test_a_later_or_damaged_model_file_is_refused(tmp_path, monkeypatch):
    path = tmp_path / "model.npz"
    with monkeypatch.context() as patch:
        patch.setattr(fitted, "FORMAT", 2)
        fitted.save_fitted(fitted.Fitted(), path)
    with pytest.raises(HwrecError, match="has format 2"):
        fitted.load_fitted(path)
    np.savez(path, header=np.array([{}], object))
    with pytest.raises(HwrecError, match="cannot be read as fitted numbers"):
        fitted.load_fitted(path)


def test_sampled_words_are_seeded_and_read_back(tmp_path):
    words = ["JACKDAWS", "LOVE", "MY", "BIG", "SPHINX", "OF", "QUARTZ", "2027"]
    recognizer, right = Recognizer(), []
    for word in words:
        assert hwrec("sample", word, "-n", 10, "-o", tmp_path / "drawn.inkml").exit_code == 0
        right += [recognizer.recognize(sample).text == word for sample in read_ink(tmp_path / "drawn.inkml")]
    assert np.mean(right) >= 0.9
    first, again, other = (hwrec("sample", "hi", "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other


def test_sampling_names_a_symbol_that_has_no_rule():
    outcome = hwrec("sample", "A§")
    assert (outcome.exit_code, 'no rule for "§"' in outcome.stderr) == (2, True)


def test_sampled_small_letters_and_accents_stand_at_their_levels():
    def span(text):
        ys = np.concatenate([sample(text, "handwriting", seed).ink.points[:, 1] for seed in range(3)])
        return ys.min(), ys.max()

    (top, baseline), (x_height, _), (_, tail), (accent, _) = map(span, ["H", "o", "g", "é"])
    assert top - 10 < accent < x_height - 15 < baseline < tail - 30
    recognizer = Recognizer()
    texts = [recognizer.recognize(sample("the café", seed=seed)).text.lower() for seed in range(10)]
    assert texts.count("the café") >= 6
