"""The names of the exports. Each is imported only when it is used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from hwrec.export.exporter import Exporter


class Format(NamedTuple):
    module: str
    exporter: str
    extension: str
    records_failures: bool = False
    is_binary: bool = False


FORMATS = {
    "text": Format("text", "Text", "txt"),
    "json": Format("json_text", "Json", "json", records_failures=True),
    "jsonl": Format("json_text", "JsonLines", "jsonl", records_failures=True),
    "tree": Format("tree", "Trees", "tree"),
    "svg": Format("svg", "Svg", "svg"),
    "inkml": Format("inkml", "InkMl", "inkml"),
    "csv": Format("review_csv", "ReviewCsv", "csv", records_failures=True),
    "pdf": Format("pdf.document", "Pdf", "pdf", is_binary=True),
    "markdown": Format("markdown", "Markdown", "md"),
}
_FOR_FORMS = FORMATS | {"csv": FORMATS["csv"]._replace(module="form_table", exporter="FormTable")}


def exporter_type(name: str, has_form: bool = False) -> "type[Exporter[Any]]":
    format = (_FOR_FORMS if has_form else FORMATS)[name]
    return getattr(import_module(f"hwrec.export.{format.module}"), format.exporter)
