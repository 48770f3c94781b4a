import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwrec.grammar.loading import load_grammar
from hwrec.grammar.schema import Layout, Part
from hwrec.grammar.writing import dump_grammar, dump_rules

characters = st.characters(codec="utf-8")
numbers = st.floats(allow_nan=False, allow_infinity=False)
names = st.text(characters, min_size=1, max_size=8).filter(lambda name: name != "<<")


@pytest.fixture(scope="module")
def reload(tmp_path_factory):
    path = tmp_path_factory.mktemp("dumped") / "dumped.yaml"

    def reload(text):
        path.write_text(text, "utf-8")
        return load_grammar(path)

    return reload


@pytest.mark.parametrize("name", ["digits", "marks", "lines", "binary-image", "laplace"])
def test_a_flattened_grammar_loads_back_equal(reload, name):
    grammar = load_grammar(name)
    copy = reload(dump_grammar(grammar))
    assert {d.id: d.rule for d in copy.declared} == {d.id: d.rule for d in grammar.declared}
    assert (copy.primitive, copy.primitive_bits, copy.terms) == (
        grammar.primitive,
        grammar.primitive_bits,
        grammar.terms,
    )
    assert len(copy.files) == 1


@given(label=characters | st.sampled_from("0-?:#'\"~*&!|>%@ \n"), name=names, part=names, x=numbers, y=numbers)
def test_any_label_name_and_number_survives(reload, label, name, part, x, y):
    rules = [(label, Layout(name=name, parts={part: Part(choice="dot", at=[(x, y)])}))]
    assert reload(dump_rules(rules, include=["curves"])).rules(Layout) == rules


def test_rules_are_written_one_part_a_line():
    stem = Part(choice="line", at=[(np.float64(-0.0), np.float32(0.5)), (0.25, 1.0)])
    assert dump_rules([("Ж", Layout(name="learned-1", parts={"stem": stem}))]).splitlines()[3:] == [
        "  Ж:",
        "    - name: learned-1",
        "      binding: layout",
        "      parts:",
        "        stem: {is: line, at: [[0, 0.5], [0.25, 1]]}",
    ]
