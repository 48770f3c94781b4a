"""Keeps users' text as text in XML, in Markdown, in spreadsheet cells and on the terminal."""

import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Parsers turn literal tabs and line breaks in attributes into spaces, so those are escaped too.
_XML_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
    | {chr(code): f"&#{code};" for code in range(0x7F, 0xA0)}  # a terminal obeys these
)
# Leading apostrophes are part of the pattern so that the guard can be taken off again without doubt.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f](?<!\r(?=\n))")
# What is markup anywhere in a line, and what is so only at its start.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|^[-+=:]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_EXCERPT_LENGTH = 40


def xml_text(text: str) -> str:
    """Safe between tags and inside a quoted attribute, in XML, SVG and HTML."""
    return _NOT_IN_XML.sub("\ufffd", text).translate(_XML_ESCAPES)


def page_head(title: str, style: str) -> str:
    """The start of an HTML page that runs no script and loads nothing."""
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"<title>{xml_text(title)}</title>\n<style>\n{style}</style>\n"
    )


def markdown_text(text: str) -> str:
    """One line that shows as it is, in a paragraph, an item, a heading or a cell."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", terminal_text(text.strip())))


def csv_cell(text: str) -> str:
    """With an apostrophe before what a spreadsheet would run as a formula. Quoting is left to `csv`."""
    return "'" + text if _FORMULA.match(text) else text


def from_csv_cell(cell: str) -> str:
    """The text that `csv_cell` was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def terminal_text(text: str) -> str:
    """One line, with control characters spelled out. For rich, wrap the result in `rich.text.Text`."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def inert(document: str) -> str:
    """With what a terminal would obey spelled out, but tabs and line ends. JSON keeps its meaning."""
    return _OBEYED.sub(lambda found: f"\\u{ord(found[0]):04x}", document)


def quoted(text: str) -> str:
    """The start of a value, in quotes, for an error message."""
    return f'"{terminal_text(text[:_EXCERPT_LENGTH])}{"..." if len(text) > _EXCERPT_LENGTH else ""}"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
