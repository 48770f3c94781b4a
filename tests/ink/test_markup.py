from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwrec.markup import csv_cell, from_csv_cell, terminal_text, xml_text


@pytest.mark.parametrize("text", ["A<B&C", '"it\'s"', "two\nlines\r\tand a tab", "]]>", "防"])
def test_text_survives_in_xml_content_and_attributes(text):
    element = fromstring(f"<a b=\"{xml_text(text)}\" c='{xml_text(text)}'>{xml_text(text)}</a>")
    assert element.text == element.get("b") == element.get("c") == text


def test_what_xml_cannot_hold_is_replaced():
    assert fromstring(f"<a>{xml_text(chr(27) + chr(0xD800))}</a>").text == "\ufffd\ufffd"


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1"])
def test_a_formula_stays_text_in_a_spreadsheet(formula):
    assert csv_cell(formula) == "'" + formula


@given(st.text("'=+ A\t"))
def test_the_formula_guard_comes_off_exactly(text):
    assert from_csv_cell(csv_cell(text)) == text


def test_terminal_controls_are_spelled_out():
    assert terminal_text("\x1b[2JA\n\u202eé") == "\\x1b[2JA\\n\\u202eé"
