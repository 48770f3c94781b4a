"""The sums that train the context term, and adapting it from a plain install."""

import json
from itertools import pairwise

import numpy as np
import pytest
from click.testing import CliRunner
from small_letters import MIXED, printed

from hwrec import Recognizer
from hwrec.cli.group import main
from hwrec.grammar.model_cache import load_model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.ratios.context import ON_NUMPY
from hwrec.training.context.material import Material, example_of
from hwrec.training.context.sums import batch_of, judge, log_sums, weigh

FLAG = MIXED | {"⚑": [[(0, 1), (0, 0), (0.7, 0.22), (0, 0.45)], [(-0.2, 1), (0.25, 1)], [(0.25, 0.2), (0.27, 0.22)]]}


def sample(text, label=None, **options):
    return Sample(ink_from_strokes(printed(text, **options)), text, label=label or text, writer="font")


def interpretations(runs, after=0):
    """Every list of disjoint runs."""
    yield []
    for run, (first, last) in enumerate(runs):
        if first > after:
            yield from ([run, *rest] for rest in interpretations(runs, last))


def test_the_sums_equal_those_over_every_interpretation():
    batch = batch_of([example_of(sample("lit", "a1")).labelled()], "1a", "")
    runs = list(zip(batch.inputs.firsts.tolist(), batch.inputs.lasts.tolist(), strict=True))
    values = (
        np.random.default_rng(0).normal(0, 1, (len(runs), 5)).astype(np.float32)
    )  # 1, a, no accent, no space, space
    totals = log_sums(values[:, :2], ON_NUMPY)
    shares = weigh(batch, values, totals)

    every, spelled, free = 0.0, 0.0, np.zeros(len(runs))
    for chosen in interpretations(runs):
        every, free[chosen] = every + np.exp(totals[chosen].sum()), free[chosen] + np.exp(totals[chosen].sum())
        if len(chosen) == 2:
            edges = [0, *(edge for run in chosen for edge in runs[run]), len(batch.loose)]
            left_out = [k for before, after in list(pairwise(edges))[::2] for k in range(before + 1, after)]
            spelled += (
                np.exp(values[chosen[0], [1, 2]].sum() + values[chosen[1], [0, 2, 3]].sum())
                * batch.loose[left_out].prod()
            )
    assert shares.losses[0] == pytest.approx(np.log(every / spelled), rel=1e-4)
    assert shares.free == pytest.approx(free / every, abs=1e-5)
    assert shares.spelled.sum(axis=0) == pytest.approx([1, 1, 2, 1, 0], abs=1e-3)


def test_the_shipped_term_spells_the_true_label_best_in_either_case():
    term = load_model("handwriting").context
    examples = [example_of(sample("garden", label)).labelled() for label in ("garden", "GARDEN", "warden")]
    right, other_case, wrong = judge(batch_of(examples, term.symbols, term.accents), term.weights)[1].losses
    assert right < other_case < right + 6 * 3.01 and right + 4 < wrong


def test_training_lowers_the_loss_and_resumes_exactly(shared, tmp_path):
    pytest.importorskip("torch")
    from hwrec import read_ink
    from hwrec.training.context.trainer import Trainer

    folder = shared / "ink" / "dev"  # only as ink to run on: nothing is kept
    lone = [
        one for name in ("lower", "marks", "digits", "letters-unipen") for one in read_ink(folder / f"{name}.jsonl.gz")
    ]
    by_label = {one.label: one for one in lone}
    samples = [*by_label.values(), *read_ink(folder / "words-joined.jsonl.gz")[:60]]
    material = Material([Sample(one.ink, one.id, label=one.label) for one in samples], ["THE", "GARDEN"])
    first, second = Trainer(material, 0), Trainer(material, 0)
    before = first.loss(material.real)
    first.step(3)
    first.save(tmp_path / "checkpoint")
    second.resume(tmp_path / "checkpoint")
    assert [first.step(3), first.step(3)] == [second.step(3), second.step(3)]
    assert first.loss(material.real) < before


def test_train_adds_a_symbol_that_is_read_among_letters(tmp_path):
    records = [{"label": "⚑", "strokes": printed("⚑", font=FLAG, seed=seed, jitter=0.03)} for seed in range(4)]
    (tmp_path / "ink.jsonl").write_text("\n".join(map(json.dumps, records)))
    command = ["train", str(tmp_path / "ink.jsonl"), "--grammar", "handwriting", "-o", str(tmp_path / "mine")]
    assert CliRunner().invoke(main, command, catch_exceptions=False).exit_code == 0
    mine = Recognizer(tmp_path / "mine")
    for text in ("the ⚑ garden", "Paper café"):
        assert mine.recognize(printed(text, font=FLAG, seed=9, jitter=0.02)).text == text
