"""Plain text. Among several samples, each line starts with its sample's id and a tab."""

from collections.abc import Iterable, Iterator

from hwrec.export.exporter import Exporter
from hwrec.export.spelling import letters_of_text
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import terminal_text
from hwrec.reading.result import Result

Lines = tuple[str, list[str]]  # an id and its lines


class Text(Exporter[Lines]):
    def render(self, sample: Sample, result: Result, y_is_up: bool) -> Lines:
        if result.fields:
            named = [(name, " ".join(field.text.split())) for name, field in result.fields.items()]
            return terminal_text(sample.id), ["\t".join(map(terminal_text, pair)) for pair in named]
        text = _with_doubts_marked(result) if self.options.min_confidence else result.text
        lines = [text] if text.isprintable() else [terminal_text(line) for line in text.split("\n")]
        if self.options.top > 1:
            lines += [
                f"{terminal_text(' '.join(other.text.split()))}\t{other.extra_bits:+.1f} bits"
                for other in result.alternatives
            ]
        return terminal_text(sample.id), lines + (result.comparison.lines() if result.comparison else [])

    def assemble(self, parts: Iterable[Lines | Failure], several: bool) -> Iterator[str]:
        for part in parts:
            if not isinstance(part, Failure):
                id, lines = part
                for line in lines:
                    yield f"{id}\t{line}\n" if several else f"{line}\n"


def _with_doubts_marked(result: Result) -> str:
    marked, rest = [], result.written
    for letter in letters_of_text(result):
        before, label, after = rest.partition(letter.label)
        if label:
            marked += [before, f"[{label}]" if letter.doubtful else label]
            rest = after
    return result.among_typed("".join(marked) + rest)
