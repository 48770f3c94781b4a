"""Every declaration is honoured or refused: a change to any key of any kind of rule shows."""

from dataclasses import replace
from functools import cache, partial

import msgspec
import numpy as np
import pytest
import yaml
from made_pages import everything, square
from small_letters import joined, printed
from writing import trace, write

from hwrec import Recognizer, read_ink
from hwrec.errors import GrammarError
from hwrec.grammar import grammar_file, model
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.overrides import describe_overrides, fitted_for
from hwrec.grammar.schema import Part, Terms

BLOCK_EDITS = {"parts": ["word"], "distribution": {"leading": [2, 2]}, "reach": 1}
# For each binding function: a shipped rule, and another value for each of its keys but `name` and `prior`.
# A function changes the value that is there.
EDITS = {
    ("alphanumeric", "linelet/neighbours"): {"parts": ["point", "dot"], "saves": 11, "reach": 0.02},
    ("alphanumeric", "dot/speck"): {"parts": ["line"], "size": 0.001},
    ("alphanumeric", "line/grow"): {
        "parts": ["arc", "point"],
        "fit": "circular",
        "turn": 0.1,
        "wobble": 0.001,
        "spread": 0.5,
    },
    ("alphanumeric", "T-junction/tee"): {
        "parts": ["arc", "arc"],
        "touch": ["side", "side"],
        "support": {"gap": [1, 0]},
        "distribution": {"gap": [0.3, 0.1]},
    },
    ("alphanumeric", "T/roof-and-stem"): {
        "parts": {"tee": {"is": "T-junction", "at": [[0.4, 1], [0.4, 0], [0, 0], [0.81, 0]]}},
        "spread": 0.3,
        "band": [0, 0.5],
        "reads": "EL",
        "turns": 30,
    },
    ("alphanumeric", "string/side-by-side"): {
        "distribution": lambda stated: stated | {"height": [2, 0.01]},
        "changes": {"edge": {"letter": 3}},
    },
    ("handwriting", "string/side-by-side"): {"case": None},
    ("handwriting", "join/pen-down"): {"longest": 0.01},
    ("alphanumeric", "word/listed"): {"parts": ["dot"], "words": None},
    ("alphanumeric", "number/decimal"): {
        "parts": ["word"],
        "shapes": {"9.99": 1},
        "before": {"-": 0.9},
        "after": {"%": 0.9},
    },
    ("alphanumeric", "text-line/spaced"): {"parts": [["string", "number"]], "gap": 3, "stretch": {}},
    ("capitals", "text-line/spaced"): {"gutter": 30},
    ("capitals", "hatching/parallel"): {"form": "loop", "size": [50, 60], "saves": 24},
    ("capitals", "table/grid"): BLOCK_EDITS | {"words": 0.5},
    ("capitals", "list/marked"): BLOCK_EDITS | {"parts": ["ticked-box", "word"], "leaders": ["AA"]},
    ("capitals", "diagram-label/at-a-drawing"): BLOCK_EDITS | {"parts": ["string"], "words": 0.5},
    ("capitals", "paragraph/even"): BLOCK_EDITS | {"parting": 0.5},
    ("capitals", "columns/side-by-side"): {"parts": ["list"], "saves": 4},
    ("capitals", "page/stacked"): {"parts": ["word"], "distribution": {"leading": [5, 3]}},
    ("laplace", "letter/anywhere"): {"grid": [999, 1], "symbols": "ABCDEFGHIJKLMNOPQRSTUVWXYZ1"},
    ("lines", "linelet/near"): {"parts": ["line", "point"], "radius": 7},
    ("lines", "line/grow"): {"parts": ["linelet", "point"], "width": 1, "reach": 2, "mean_length": 9},
    ("lines", "line/join"): {"parts": ["linelet", "linelet"], "gap": 9, "bend": 5},
    ("binary-image", "hl/beside"): {"parts": ["p", "c"], "by": [2, 0]},
    ("binary-image", "c/grow"): {"parts": ["hl", "p"], "ahead": 0.1, "turn": 0.9, "over": 0.9},
    ("laplace", "city/spelled"): {"parts": ["city"], "words": ["ROME"]},
}
PART_EDITS = [
    ("box/four-sides", "top", {"is": "arc"}),
    ("box/four-sides", "top", {"at": [[0, 0], [1.5, 0]]}),
    ("box/four-sides", "top", {"stretch": None}),
    ("box/four-sides", "top", {"touches": "left"}),
    ("labelled-box/around", "frame", {"contains": None}),
    ("connection/from-to", "arrow", {"points_at": "from"}),
    ("connection/from-to", "arrow", {"points_from": "to"}),
]
TERMS = {name: 1.3 * (getattr(Terms(), name) or 1) for name in Terms.__struct_fields__} | {"detail": 0.1}
SCENES = {"lines": "lines.json", "binary-image": "loop.pbm", "laplace": "constantinople.json"}
# A word with a wide gap in it, and an E that lacks its middle bar.
PAGE = [*write("THE LIST 7.50\nCALL HOME"), *write("GARD", origin=(0, 380)), *write("ENING", origin=(460, 380))]
PAGE += [stroke for k, stroke in enumerate(write("BETTER", origin=(0, 570))) if k != 4]
BOX = np.array([(-60, -60), (400, -60), (400, 160), (-60, 160), (-60, -60)])
ARROW = [[(420, 50), (720, 50)], [(670, 15), (720, 50), (670, 85)]]
BLOCKS = [
    *everything(),
    *write("NOW", origin=(1000, 4100)),
    *write("LATER", origin=(1000, 4290)),
    square(910, 4040, 650, 420),
]
CHART = [*write("YES"), *(trace(np.divide(corners, 100)) * 100 for corners in (BOX, np.add(BOX, (800, 0)), *ARROW))]


dump = partial(yaml.safe_dump, sort_keys=False)


@pytest.fixture(scope="module", autouse=True)
def files_are_parsed_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(grammar_file, "read_yaml", cache(grammar_file.read_yaml))
        yield


@pytest.fixture(scope="module")
def outcome(tmp_path_factory, examples):
    """The text and trees of a scene under a shipped grammar with some changes; or the refusal."""
    words = cache(lambda path: Recognizer().model.words if path else None)

    @cache
    def read(base, changes="{}"):
        path = tmp_path_factory.mktemp("edited") / "edited.yaml"
        path.write_text(dump({"include": [base], **yaml.safe_load(changes)}), "utf-8")
        try:
            grammar = load_grammar(path)
        except GrammarError as refusal:
            assert ", line " in str(refusal)
            return "refused"
        recognizer = Recognizer(model.build_model(grammar, fitted_for(grammar), words(model.word_list_path(grammar))))
        if base == "diagram":
            results = [recognizer.recognize(CHART)]
        elif base == "capitals":
            results = [recognizer.recognize(BLOCKS)]
        elif base == "capitals-written":
            results = [recognizer.recognize(write("E")[:2], expect="letter", alphabet="E")]
        elif base == "handwriting":
            results = [recognizer.recognize(printed("cow")), recognizer.recognize(joined("hunt", gap=2), expect="word")]
        elif base not in SCENES:
            results = [recognizer.recognize(PAGE), recognizer.recognize(write("HI"), ignore_strokes=True)]
        elif base == "lines":
            (sample,) = read_ink(examples / SCENES[base])
            results = [
                recognizer.recognize([np.r_[sample.ink.points, [(x, 250) for x in (0, 4, 8, 22, 26, 30)]]], depth="all")
            ]
        else:
            (sample,) = read_ink(examples / SCENES[base])
            results = [recognizer.recognize(replace(sample.ink, grid=None), depth="all")]
        return [(result.text, result.objects) for result in results]

    return read


def edited(base, rule_id, **values):
    declared = next(d for d in load_grammar(base).declared if d.id == rule_id)
    rule = msgspec.json.decode(msgspec.json.encode(declared.rule))
    rule |= {key: value(rule[key]) if callable(value) else value for key, value in values.items()}
    return dump({"rules": {declared.label: [{k: v for k, v in rule.items() if v is not None}]}})


def test_the_edits_reach_every_key_of_every_binding_function():
    tried = {}
    for (base, rule_id), edits in EDITS.items():
        rule = next(d.rule for d in load_grammar(base).declared if d.id == rule_id)
        tried.setdefault(type(rule), {"name", "prior"}).update(edits)
    assert tried == {kind: set(kind.__struct_fields__) for kind in grammar_file.BINDINGS.values()}


@pytest.mark.parametrize(("base", "rule_id"), EDITS)
def test_each_key_of_a_rule_counts(outcome, base, rule_id):
    assert outcome(base, edited(base, rule_id)) == outcome(base) != "refused"
    edits = EDITS[base, rule_id] | {"prior": 0.3}
    ignored = [key for key in edits if outcome(base, edited(base, rule_id, **{key: edits[key]})) == outcome(base)]
    assert ignored == []


def test_each_key_of_a_part_counts(outcome):
    def is_ignored(rule_id, name, change):
        def changed(parts):
            return parts | {name: {key: value for key, value in (parts[name] | change).items() if value is not None}}

        return outcome("diagram", edited("diagram", rule_id, parts=changed)) == outcome("diagram")

    assert {key for _, _, change in PART_EDITS for key in change} == set(Part.__struct_encode_fields__)
    assert outcome("diagram")[0][1][0].label == "connection"
    assert [edit for edit in PART_EDITS if is_ignored(*edit)] == []


def test_each_term_counts(outcome):
    def under(name):
        # The default spread serves rules that are not fitted.
        base = {"spread": "capitals-written", "missing": "capitals-written", "drawn": "capitals"}.get(
            name, "alphanumeric"
        )
        return outcome(base, f"terms: {{{name}: {TERMS[name]}}}") == outcome(base)

    assert list(filter(under, TERMS)) == []


def test_check_says_what_is_overridden_and_what_an_edit_took_back(tmp_path):
    (overridden,) = describe_overrides(load_grammar("capitals"))
    assert all(name in overridden for name in ("layouts", "junctions", "height", "gap of text-line/spaced"))
    path = tmp_path / "mine.yaml"
    changes = yaml.safe_load(edited("capitals", "L/corner", spread=0.2))
    changes["rules"] |= yaml.safe_load(edited("capitals", "text-line/spaced", gap=0.5))["rules"]
    path.write_text(dump({"include": ["capitals"], **changes}))
    overridden, lapsed = describe_overrides(load_grammar(path))
    assert "gap of" not in overridden
    assert "L/corner has been edited since training" in lapsed
