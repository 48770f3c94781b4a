import json

import numpy as np
import pytest
from click.testing import CliRunner
from writing import write

import hwrec
from hwrec import HwrecError, Recognizer, evaluate, read_ink, sample, train
from hwrec.cli.group import main
from hwrec.errors import HwrecWarning


def test_a_result_is_the_json_of_the_command_and_draws_itself(examples):
    path = str(examples / "hello.json")
    result = Recognizer().recognize(read_ink(path)[0])
    assert result.to_dict() == json.loads(CliRunner().invoke(main, ["recognize", path, "--format", "json"]).stdout)
    assert result._repr_svg_().count('<g class="letter">') == len("HELLO")
    assert Recognizer().recognize([]).to_dict()["status"] == "blank"


def test_evaluate_takes_paths_samples_pairs_and_records(examples):
    cat = write("CAT")
    given = [examples / "hello.json", sample("DOG", "capitals"), ("COT", cat), {"label": "CAT", "strokes": cat}]
    with pytest.warns(HwrecWarning, match="sample 5, stroke 1"):
        figures = evaluate([*given, ("A", [[1]])], "capitals", lexicon=["HELLO", "DOG", "CAT"])
    assert (figures.samples, figures.errors, figures.skipped["failed"]) == (4, 1, 1)
    assert "\ncharacter error: 7.14%" in str(figures)


def test_sample_is_seeded():
    first, again, other = (sample("Hi", seed=seed).ink.points for seed in (1, 1, 2))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


@pytest.mark.parametrize(
    "call",
    [
        "Recognizer(None)",
        "Recognizer('a\\0b')",
        "Recognizer(topp=2)",
        "Recognizer(top='3')",
        "Recognizer(alphabet=5)",
        "Recognizer(expect=[])",
        "Recognizer(lexicon=[1, 2])",
        "Recognizer(lexicon=7)",
        "Recognizer(lexicon=np.array(7))",
        "Recognizer(lexicon='a\\0b')",
        "Recognizer('capitals', lexicon=['\\ud800'])",
        "Recognizer(form='a\\0b')",
        "Recognizer(expect=np.array([1, 2]))",
        "Recognizer(lexicon=[])",
        "Recognizer(lexicon='no-such-file')",
        "Recognizer(min_confidence='high')",
        "Recognizer(ignore_strokes=[])",
        "Recognizer().recognize(None)",
        "Recognizer().recognize([[[0, 0]]], colour='red')",
        "Recognizer().recognize([[object()]])",
        "Recognizer().recognize([[[0, 0], [[1], [1, 2]]]])",
        "Recognizer().read_as([[[0, 0]]], 5)",
        "read_ink(None)",
        "read_ink('a\\0b')",
        "read_ink('.', format=[])",
        "sample(5)",
        "sample('A', seed=-1)",
        "sample('\\u2603')",
        "sample('A', 'laplace')",
        "evaluate(5)",
        "evaluate([])",
        "evaluate('no-such-file')",
        "train([], None)",
        "train([], 'out')",
        "train([('A', [[[0, 0], [1, 1]]])], '/dev/null/out')",
        "train([('A', [[[0, 0], [1, 1]]])], 'a\\0b')",
    ],
)
@pytest.mark.filterwarnings("ignore::hwrec.errors.HwrecWarning")
def test_a_bad_argument_raises_only_the_root_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(HwrecError):
        eval(call, {name: getattr(hwrec, name) for name in hwrec.__all__} | {"np": np})
    assert not list(tmp_path.iterdir())


def test_a_whole_file_is_not_taken_for_strokes(examples):
    with pytest.raises(HwrecError, match="one at a time"):
        Recognizer().recognize(read_ink(examples / "hello.json"))


def test_train_returns_an_account_and_a_grammar(tmp_path):
    pairs = [(label, write(label, seed=seed, jitter=0.02)) for label in "XO" for seed in range(2)]
    with pytest.warns(HwrecWarning, match="sample 5: left out, since it has no label"):
        training = train([*pairs, ("", write("X"))], tmp_path / "game", grammar="capitals-written")
    assert (training.samples, len(training.skipped), training.new_symbols) == (4, 1, [])
    assert Recognizer(training.folder).recognize(write("OXO")).text == "OXO"
