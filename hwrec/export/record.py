"""A result as the plain lists and dicts of the JSON exports. docs/usage.md describes the fields."""

from typing import Any

import msgspec

from hwrec.ink.sample import Failure, Sample
from hwrec.reading.result import Block, Letter, Node, Result

Record = dict[str, Any]

# Binding values and boxes may hold NumPy's numbers and arrays.
encode_json = msgspec.json.Encoder(enc_hook=lambda value: value.tolist()).encode


def plain(record: object) -> Record:
    return msgspec.json.decode(encode_json(record))


def result_record(sample: Sample, result: Result, with_outlines: bool = False) -> Record:
    return {
        "id": sample.id,
        "source": sample.source,
        "page": sample.page,
        "text": result.text,
        "confidence": result.confidence,
        "status": result.status,
        **({"reason": result.reason} if result.reason else {}),
        **({"fields": result.fields, "outside": result.outside} if result.fields else {}),
        "bits_saved": result.bits_saved,
        "bits_saved_by": result.bits_saved_by,
        "bits": result.bits,
        "alternatives": result.alternatives,
        "blocks": [_block_record(block) for block in result.blocks],
        "words": result.words,
        **({"typed": result.typed} if result.typed else {}),
        "letters": [_letter_record(letter) for letter in result.letters],
        "objects": [_node_record(node, with_outlines) for node in result.objects],
        "unexplained": result.unexplained,
        **({"as": result.comparison.record()} if result.comparison else {}),
    }


def failure_record(failure: Failure) -> Record:
    return {
        "id": failure.id,
        "source": failure.source,
        "text": "",
        "confidence": 0.0,
        "status": "error",
        "reason": failure.message,
        "error": failure.message,
    }


def _block_record(block: Block) -> Record:
    record = {"kind": block.kind, "text": block.text, "box": block.box, "words": block.words, "column": block.column}
    return record | ({"items": block.items} if block.items else {"rows": block.rows} if block.rows else {})


def _letter_record(letter: Letter) -> Record:
    return {
        "label": letter.label,
        "confidence": letter.confidence,
        "doubtful": letter.doubtful,
        "box": letter.box,
        "points": letter.points,
        "alternatives": [{"label": other.text, "extra_bits": other.extra_bits} for other in letter.alternatives],
    }


def _node_record(node: Node, with_outlines: bool) -> Record:
    children = [_node_record(child, with_outlines) for child in node.children]
    energy = node.energy
    record: Record = {
        "label": node.label,
        "rule": node.rule,
        "energy": energy,
        "terms": node.terms,
        "bits_saved": energy + sum(child["bits_saved"] for child in children),  # Node's own would walk the tree again
        "binding": node.binding,
        "box": node.box,
        "children": children,
    }
    if node.points is not None:
        record["points"] = node.points
    if with_outlines and node.draw:
        record["outline"] = node.outline
    return record
