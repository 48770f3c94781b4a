import subprocess
import sys

import pytest

from hwrec.errors import GrammarError
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.locate import SHIPPED, locate
from hwrec.grammar.schema import Layout

PLAIN = "include: [capitals]\n"


def stroke(name, end="[0, 1]", kind="line"):
    return f"[{{name: {name}, binding: layout, parts: {{stem: {{is: {kind}, at: [[0, 0], {end}]}}}}}}]"


@pytest.fixture
def load(tmp_path):
    def load(text, **others):
        for name, content in {"mine": text, **others}.items():
            (tmp_path / f"{name}.yaml").write_text(content, "utf-8")
        return load_grammar(tmp_path / "mine.yaml")

    return load


def ids(grammar):
    return [d.id for d in grammar.declared]


def symbols(grammar):
    return {label for label, _ in grammar.rules(Layout)}


def test_labels_that_yaml_would_convert_stay_strings(load):
    labels = ["0", "N", "Y", "~", "△"]
    rules = "".join(f"  {label}: {stroke('ON')}\n" for label in labels)
    grammar = load(f"include: writing\nrules:\n{rules}")
    assert [(label, rule.name) for label, rule in grammar.rules(Layout)] == [(label, "ON") for label in labels]


def test_numbers_may_be_spelled_as_yaml_allows(load):
    grammar = load(f"include: [writing]\nrules: {{I: {stroke('a', '[.5, +1]')}}}")
    assert grammar.rules(Layout)[0][1].parts["stem"].at == [(0, 0), (0.5, 1)]


def test_a_diamond_reads_each_file_once_and_keeps_a_replacement(load):
    grammar = load(
        "include: [narrow, digits.yaml]",
        narrow="include: [writing]\nrules: {dot: [{name: speck, binding: speck, parts: [point], size: 0.01}]}",
        digits="include: [writing]",
    )
    assert len(set(grammar.files)) == len(grammar.files) == 5
    assert [d.rule.size for d in grammar.declared if d.label == "dot"] == [0.01]
    assert not symbols(grammar), "the digits.yaml beside the file comes before the shipped one"


def test_a_file_may_include_the_shipped_grammar_of_its_own_name(load):
    assert "7" in symbols(load("include: [digits]", digits="include: [digits]\nwithout: [variants]"))


def test_the_outermost_terms_and_fitted_win(load, tmp_path):
    for name in ("inner.npz", "outer.npz"):
        (tmp_path / name).touch()
    inner = "include: [writing]\nterms: {missing: 7, absorbed: 8}\nfitted: inner.npz"
    grammar = load("include: [inner]\nterms: {missing: 9}\nfitted: outer.npz", inner=inner)
    assert (grammar.terms.missing, grammar.terms.absorbed, grammar.fitted.name) == (9, 8, "outer.npz")
    assert load("include: [inner]").fitted.name == "inner.npz"
    assert load("include: [inner]\nwithout: [fitted]").fitted is None


def test_without_drops_labels_rules_and_what_used_them(load):
    grammar = load(PLAIN + "without: [variants, Q, A/round, crossing, word]")
    assert symbols(grammar) == set("ABCDEFGHIJKLMNOPRSTUVWYZ")
    assert "A/tent-and-bar" in ids(grammar)
    assert not {"A/round", "T/crossed"} & set(ids(grammar))
    assert not any("word" in choice for d in grammar.declared for choice in d.rule.constituents())


def test_a_label_can_be_dropped_and_declared_afresh(load):
    grammar = load(PLAIN + f"without: [I]\nrules: {{I: {stroke('mine')}}}")
    assert [d.id for d in grammar.declared if d.label == "I"] == ["I/mine"]


def test_variants_only_add_forms_that_can_be_made(load):
    base = f"include: [writing]\nvariants: [learned]\nrules: {{I: {stroke('a')}, L: {stroke('a')}}}"
    learned = f"rules: {{I: {stroke('v1')}, J: {stroke('v1')}, L: {stroke('v1', kind='squiggle')}}}"
    grammar = load("include: [base]", base=base, learned=learned)
    assert [(d.id, d.is_variant) for d in grammar.declared if len(d.label) == 1] == [
        ("I/a", False),
        ("L/a", False),
        ("I/v1", True),
    ]
    assert symbols(load("include: [base]\nwithout: [I]")) == {"L"}
    assert "I/v1" not in ids(load("include: [base]\nwithout: [I/v1]"))
    assert "I/v1" not in ids(load("include: [base]\nwithout: [variants]", learned="not even [ YAML"))


def test_locate_finds_names_files_and_folders(tmp_path):
    (tmp_path / "grammar.yaml").write_text("include: [curves]")
    assert locate("capitals") == SHIPPED / "capitals.yaml"
    assert locate(tmp_path) == locate(str(tmp_path / "grammar.yaml"))
    assert load_grammar(tmp_path).name == tmp_path.name
    with pytest.raises(GrammarError, match='Did you mean "capitals"'):
        locate("capitols")


def test_locate_is_light():
    code = "import sys, hwrec.grammar.locate; print({'yaml', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


RULE = """\
include: [writing]
rules:
  A:
    - name: tent
      binding: layout
      parts:
        tent: {is: angle, at: [[0, 1], [0.5, 0], [1, 1]]}
        bar: {is: line, at: [[0.2, 0.6], [0.8, 0.6]]}
"""
NINE_CURVES = "".join(f"        p{n}: {{is: line, at: [[0, 0], [1, {n}]]}}\n" for n in range(6))
BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
WRITING = "include: [writing]\nrules:\n"
MEETING = "binding: meet, touch: [end, end], support: {}, distribution: {}"
RUN = "binding: run, fit: straight, turn: 9, wobble: 1, spread: 1"
LATTICE = "include: [lines]\nrules:\n  pair:\n    - "


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (RULE.replace("is: line", "is: lien"), 8, 'rule A/tent uses "lien", which no rule makes. Did you mean "line"?'),
        (RULE.replace("binding: layout", "binding: layuot"), 5, 'Did you mean "layout"?'),
        (RULE.replace("      binding: layout\n", ""), 4, 'add "binding: layout"'),
        (RULE.replace("parts:", "prats:"), 6, 'unknown key "prats". Did you mean "parts"?'),
        (RULE.replace("rules:", "rule:"), 2, 'Did you mean "rules"?'),
        (RULE.replace("line, at", "line, att"), 8, 'part "bar" of rule A/tent has the unknown key "att"'),
        (RULE.replace("bar:", "tent:"), 8, '"tent" is already on line 7'),
        (RULE + RULE[RULE.index("    - name") :], 9, "rule A/tent is already on line 4"),
        (RULE.replace("is: line", "is: arc"), 8, "three points: its start, middle and end"),
        (RULE.replace("is: angle", "is: T-junction"), 7, "four points"),
        (RULE.replace("is: line", "is: dot"), 8, "takes one point"),
        (RULE.replace("is: line", "is: linelet"), 8, "which a layout cannot place"),
        (RULE.replace("0.8", "0.2"), 8, "of no length"),
        (RULE + NINE_CURVES, 4, "has 9 curves"),
        (RULE[: RULE.index("parts:")] + "parts: {}", 4, "has no parts"),
        (RULE.replace("0.8", "nan"), 8, "finite"),
        (RULE.replace("0.8", "1e999"), 8, '"at"'),
        (RULE.replace("0.8", ".nan"), 8, 'expected a number, got ".nan"'),
        (RULE.replace("0.8", "0,8"), 8, "length 2"),
        (RULE + "      spread: -1", 9, "> 0"),
        (RULE.replace("0.6]]}", "0.6]}"), 8, "Check the brackets"),
        (RULE.replace("    - name", "      name"), 3, 'starting with "- name:"'),
        (RULE.replace("writing", "writting"), 1, 'Did you mean "writing"?'),
        (RULE.replace("include: [writing]", "#"), 1, 'add "include: [writing]"'),
        (RULE + "terms: {mising: 3}", 9, 'Did you mean "missing"?'),
        (RULE + "without: [crosing]", 9, 'Did you mean "crossing"?'),
        (RULE + "fitted: gone.npz", 9, 'no file "gone.npz"'),
        (RULE + "  knot: [{name: a, binding: speck, parts: [knot], size: 1}]", 9, "built up from primitives"),
        (RULE + "  bend: [{name: a, binding: run, parts: [line, line], fit: strait}]", 9, 'Did you mean "straight"?'),
        (RULE + "  pair: [{name: a, binding: near, parts: [point, point], radius: 2}]", 9, "separate grammars"),
        (LATTICE + "{name: a, binding: near, parts: [line, point], radius: 2}", 4, 'where "near" takes only: point'),
        (LATTICE + "{name: a, binding: offset, parts: [point, point], by: [0, 0]}", 4, "to itself"),
        (LATTICE + "{name: a, binding: row, parts: [point], words: [ROME]}", 4, "cannot spell"),
        (LATTICE + "{name: a, binding: position}", 4, 'one rule with "binding: position"'),
        (WRITING + f"  tee: [{{name: a, parts: [arc, arc], {MEETING}}}]", 3, '"arc", a circular curve, where "meet"'),
        (WRITING + f"  line: [{{name: a, parts: [line, line], {MEETING}}}]", 3, '"line" is already a straight curve'),
        (WRITING + "  word: [{name: listed, binding: lexicon, parts: [dot]}]", 3, "takes only: string"),
        (WRITING + "  text-line: [{name: spaced, binding: spacing, parts: [word], gap: 1}]", 3, "plain strings"),
        (WRITING + "  page: [{name: stacked, binding: stack, parts: [dot], distribution: {}}]", 3, '"dot", a dot'),
        (WRITING + "  string: [{name: more, binding: sequence, distribution: {}}]", 3, "replace string/side-by-side"),
        (WRITING + f"  line: [{{name: a, parts: [arc, point], {RUN}}}]", 3, "parts: [[linelet, line], point]"),
        ("format: 2\nnovelty: 1", 1, "Upgrade hwrec"),
        ("", 1, "a grammar is a mapping"),
        ("include: [mine]", 1, "circle: mine.yaml -> mine.yaml"),
        ("rules: !!python/object/apply:builtins.print [ran]", 1, "no use for the tag"),
        ("rules: &a [*a]", 1, "needs a finished &a"),
        ("rules: " + "[" * 50, 1, "nested"),
        (BOMB, 6, "aliases repeat"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_names_its_file_line_and_fix(load, text, line, words):
    with pytest.raises(GrammarError) as caught:
        load(text)
    assert f"mine.yaml, line {line}: " in str(caught.value)
    assert words in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_circle_of_includes_is_spelled_out(load):
    with pytest.raises(GrammarError, match=r"other\.yaml, line 1: .* mine\.yaml -> other\.yaml -> mine\.yaml"):
        load("include: [other]", other="include: [mine]")


def test_files_as_windows_saves_them(load, tmp_path):
    expected = load(RULE).rules(Layout)
    path = tmp_path / "windows.yaml"
    for encoding in ("utf-8-sig", "utf-16"):
        path.write_text(RULE, encoding, newline="\r\n")
        assert load_grammar(path).rules(Layout) == expected
    path.write_text(RULE.replace("A:", "Ä:"), "cp1252")
    with pytest.raises(GrammarError, match=r"line 3: .*Save it as UTF-8"):
        load_grammar(path)
