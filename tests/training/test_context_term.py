"""The sums that train the context term, and adapting it from a plain install."""

from itertools import pairwise

import numpy as np
import pytest
from small_letters import MIXED, printed

from hwrec.grammar.fitted import Fitted
from hwrec.grammar.model_cache import load_model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.ratios.context import ON_NUMPY
from hwrec.training.context.adapting import adapt
from hwrec.training.context.material import Material, example_of
from hwrec.training.context.sums import batch_of, judge, log_sums, weigh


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


def test_adapting_raises_the_chance_of_a_hand_and_leaves_the_base_alone():
    model, hand = load_model("handwriting"), MIXED | {"e": [[(0.3, 0.5), (0, 0.62), (0.25, 0.75), (0, 0.87), (0.3, 1)]]}
    words = ["the", "green", "tree", "here", "seed", "feel"]
    *taught, tried = (Sample(ink_from_strokes(printed(word, font=hand)), word, label=word) for word in words)
    fitted = Fitted(context=model.context)
    adapt(model, fitted, taught, set(), np.random.default_rng(0))
    batch = batch_of([example_of(tried).labelled()], *model.context[:2])
    before, after = (judge(batch, term.weights)[1].losses[0] for term in (model.context, fitted.context))
    assert after < before / 2
