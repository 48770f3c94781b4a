"""Which part or support keeps a rule from composing its symbol out of some ink."""

from collections.abc import Iterator

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.layout.records import Matches, Search
from hwrec.bindings.meet import VALUES
from hwrec.bindings.row_chart import RowChart
from hwrec.geometry.covers import Covers
from hwrec.grammar.locate import SHIPPED
from hwrec.grammar.model import Model
from hwrec.grammar.schema import STROKES, Layout
from hwrec.markup import quoted
from hwrec.ratios.setting import SETTING

_ANY_SAVING = -1e5  # bits: under all that is possible, and over what is not
_MOST_RULES = 3


def obstacles(symbol: str, chart: RowChart, pieces: Ints, model: Model) -> list[str]:
    """A sentence for each failing rule that the user wrote; or, if all the symbol's rules do, for the first few."""
    number = model.symbols.index(symbol)
    declared = {id(d.rule): d for d in model.grammar.declared}
    probe, forms = _Probe(chart, pieces, model), range(*model.forms.form_starts[number : number + 2])
    rules = {form: declared[id(model.layouts[form][1])] for form in forms}
    own = [form for form in forms if model.forms.forms["shape"][form] < 0 and SHIPPED not in rules[form].file.parents]
    faults = {form: fault for form in forms if (fault := probe.fault(form))}
    told = [form for form in faults if form in own or len(faults) == len(forms)]
    told.sort(key=lambda form: (form not in own, rules[form].is_variant))
    lines = [
        f"rule {rules[form].id} ({rules[form].file.name}, line {rules[form].line}): {faults[form]}"
        for form in told[:_MOST_RULES]
    ]
    if len(told) > _MOST_RULES:
        lines.append(f"nor do {len(told) - _MOST_RULES} more rules of {quoted(symbol)} fit")
    return lines


class _Probe:
    """Asks the kernel for a rule, or for some of its slots, on one cover, whatever that would save."""

    def __init__(self, chart: RowChart, pieces: Ints, model: Model) -> None:
        self.chart, self.model = chart, model
        self.covers = Covers(np.array([0, len(pieces)]), pieces, np.zeros((1, SETTING), np.float32))
        self.unjoined = model.forms.slots.copy()
        self.unjoined["last_meet"] = self.unjoined["first_meet"]

    def fault(self, form: int) -> str | None:
        record, rule = self.model.forms.forms[form], self.model.layouts[form][1]
        if not record["slots"]:
            return self._among_figures(form, rule)
        if self._match(form, self.model.forms.slots):
            return None
        if whole := self._match(form, self.unjoined):
            return "; ".join(self._supports(form, whole))
        lacking = [
            f"its part {quoted(name)} finds no {part.label} where the rule draws it"
            for (name, part), span in zip(rule.parts.items(), self._spans(form), strict=True)
            if not all(self._match(form, self.unjoined, range(slot, slot + 1)) for slot in span)
        ]
        return "; ".join(lacking) or "its parts cannot each be given ink of their own, joined as the rule has them"

    def _match(self, form: int, slots: np.ndarray, span: range | None = None) -> Matches | None:
        record = self.model.forms.forms[[form]]
        record["shape"] = -1
        if span:
            record["first_slot"], record["slots"], record["is_bars"] = span.start, len(span), True
        forms = self.model.forms._replace(form_starts=np.array([0, 1]), forms=record, slots=slots)
        search = Search(np.ones(1, bool), np.inf, _ANY_SAVING)
        found = self.chart.compose(self.covers, np.zeros((1, 0), np.float32), forms, search)
        return found if len(found.letters) else None

    def _spans(self, form: int) -> Iterator[range]:
        """The slots of each part."""
        slots, first = self.model.forms.slots, int(self.model.forms.forms["first_slot"][form])
        for _ in self.model.layouts[form][1].parts:
            yield (span := range(first, first + 1 + int(slots["last_meet"][first] > slots["first_meet"][first])))
            first = span.stop

    def _supports(self, form: int, found: Matches) -> Iterator[str]:
        junctions, first = self.chart.junctions, int(self.model.forms.forms["first_slot"][form])
        assert junctions
        for name, span in zip(self.model.layouts[form][1].parts, self._spans(form), strict=True):
            if len(span) == 2:
                slot = self.model.forms.slots[span.start]
                lines = (junctions.curves.curve_at(found.slots[0, k - first], slot["kind"]) for k in span)
                made = junctions.best(range(slot["first_meet"], slot["last_meet"]), *lines).row
                meet, (_, rule) = self.model.forms.meets[made.rule], junctions.rules.names[made.rule]
                for value, size in zip(VALUES, made.values, strict=False):
                    low, high = meet[f"{value}_low"], meet[f"{value}_high"]
                    if not low <= size <= high:
                        yield (
                            f"in its part {quoted(name)} the lines meet with {value} {size:.3g}, "
                            f"outside the support of {rule}, {low:g} to {high:g}"
                        )

    def _among_figures(self, form: int, rule: Layout) -> str | None:
        """Such a layout is matched on the whole row, from what the other rules have made there."""
        chart, sorts = self.chart, self.model.grammar.sorts
        if form in chart.letters["form"]:
            return None
        made = {self.model.layouts[own][0] for own in chart.letters["form"].tolist()}
        if board := chart.board:
            made |= {label for label, things in board.made.items() if things}
            labels = {label for part in rule.parts.values() for label in part.labels if sorts[label] not in STROKES}
            made |= {
                label
                for label in labels
                if any(stock.thing(k) for stock in board.given([label]) for k in range(len(stock.covers)))
            }
        elif chart.accents:
            own = chart.symbols.matches.letters["form"].tolist()
            made |= {self.model.layouts[one][0] for one in own}
        lacking = [
            f"its part {quoted(name)} finds no {part.label}"
            for name, part in rule.parts.items()
            if sorts[part.label] not in STROKES and made.isdisjoint(part.labels)
        ]
        return "; ".join(lacking) or "its parts do not lie as its drawing and relations ask"
