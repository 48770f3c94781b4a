import string

import pytest

from hwrec.cli.messages import saying_warnings
from hwrec.errors import HwrecWarning
from hwrec.grammar.fitted import load_fitted
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.model import build_model
from hwrec.language.word_list import read_word_list

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def read(tmp_path):
    def counts(text):
        (tmp_path / "words.txt").write_bytes(text.encode())
        return read_word_list(tmp_path / "words.txt", string.ascii_uppercase + ",")

    return counts


@pytest.mark.parametrize("line", ["cat,dog", "cat; dog;", '"cat","dog"', "cat\tdog", "cat|dog", "# pets\rcat\rdog"])
def test_a_line_may_hold_several_words(read, line):
    assert read(line) == {"CAT": 1, "DOG": 1}


@pytest.mark.parametrize("line", ["cat 1200", "cat,1200,", "cat;1.2e3", "cat\t1,200"])
def test_a_last_number_is_a_count(read, line):
    assert read(line) == {"CAT": 1200}


def test_unusable_lines_are_named_and_then_counted(read):
    with pytest.warns(HwrecWarning) as caught:
        read("cat\n\n" + "dog r&d\n" * 30)
    assert str(caught[0].message).endswith('words.txt, line 3: "R&D" is not used, since the grammar has no "&"')
    assert len(caught) == 11 and "30 lines in all" in str(caught[-1].message)


def test_a_command_says_each_warning_once(read, capsys):
    with saying_warnings():
        read("r&d")
        read("r&d")
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("hwrec: ") and "line 1" in line


def test_only_a_list_of_your_own_is_reported_for_a_grammar(tmp_path, recwarn):
    def build(text):
        (tmp_path / "mine.yaml").write_text(text)
        grammar = load_grammar(tmp_path / "mine.yaml")
        build_model(grammar, load_fitted(grammar.fitted))

    build("include: [digits, english]")
    assert not recwarn
    (tmp_path / "mine.txt").write_text("12\nx1\n")
    build("include: [digits]\nrules: {word: [{name: mine, binding: lexicon, parts: [string], words: mine.txt}]}")
    assert ["line 2" in str(warning.message) for warning in recwarn] == [True]
