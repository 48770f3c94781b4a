"""The names of the ink formats. Imports nothing heavy, so that `--help` can list them."""

# Each `--from` name and its module in hwrec.ink.readers.
READERS = {
    "json": "json_text",
    "jsonl": "json_text",
    "quickdraw": "json_text",
    "google-ink": "json_text",
    "myscript": "json_text",
    "jiix": "json_text",
    "excalidraw": "json_text",
    "signature-pad": "json_text",
    "inkml": "inkml",
    "unipen": "unipen",
    "xournal": "xournal",
    "remarkable": "remarkable",
    "rmdoc": "remarkable_notebook",
    "pdf": "pdf",
    "svg": "svg",
    "zinnia": "zinnia",
    "stroke-xml": "stroke_xml",
    "csv": "csv_table",
    "tsv": "csv_table",
    "xy": "csv_table",
    "xy-stroke": "csv_table",
    "stroke-xy": "csv_table",
    "xy-pen": "csv_table",
    "xy-lift": "csv_table",
    "pbm": "pbm",
}
READ_FORMATS = tuple(READERS)
WRITE_FORMATS = ("jsonl", "json", "inkml", "svg", "csv")

# The header that `convert` writes, and what its stroke column says of a cloud.
CSV_COLUMNS = ("sample", "id", "label", "writer", "stroke", "x", "y")
CSV_CLOUD = "cloud"

# The extensions that a folder is searched for. None: the content decides.
EXTENSIONS = {
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".jiix": "jiix",
    ".excalidraw": "excalidraw",
    ".excalidrawlib": "excalidraw",
    ".inkml": "inkml",
    ".xml": None,
    ".dat": None,
    ".unipen": "unipen",
    ".unp": "unipen",
    ".xopp": "xournal",
    ".xoj": "xournal",
    ".rm": "remarkable",
    ".rmdoc": "rmdoc",
    ".rmn": "rmdoc",
    ".pdf": "pdf",
    ".svg": "svg",
    ".svgz": "svg",
    ".s": "zinnia",
    ".sexp": "zinnia",
    ".csv": "csv",
    ".tsv": "csv",
    ".xy": "csv",
    ".pbm": "pbm",
}


def extension_of(name: str) -> str:
    """In lower case, looking past a final `.gz`."""
    _, dot, extension = name.lower().removesuffix(".gz").rpartition(".")
    return dot + extension if dot else ""
