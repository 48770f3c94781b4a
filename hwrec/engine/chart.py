"""Bottom-up aggregation into a chart: Composition Systems, section 2, the first step. This is the only loop."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from hwrec.engine.objects import Candidate, Objects
from hwrec.engine.selection import select


class Chart:
    """The objects of one scene. A subclass holds the scene itself: a row of writing, a page or a lattice."""

    __slots__ = ("tables",)

    def __init__(self) -> None:
        self.tables: list[Objects] = []

    def admit(self, proposed: Sequence[Objects], recurs: bool) -> bool:
        """Takes in what one round proposed. False once there is nothing new."""
        self.tables += proposed
        return bool(proposed)

    def candidates(self) -> list[Candidate]:
        return [candidate for table in self.tables for candidate in table.candidates()]


C = TypeVar("C", bound=Chart, contravariant=True)


class Binding(ABC, Generic[C]):
    """A binding function, set up for the rules of one step of the plan."""

    @abstractmethod
    def propose(self, chart: C) -> Objects | None:
        """Compositions of objects in the chart that lie within the support and were not proposed before."""


class Stage(NamedTuple):
    """Bindings that need only what earlier stages made or, if it `recurs`, what each other make."""

    bindings: Sequence[Binding[Any]]
    recurs: bool = False


def aggregate(stages: Sequence[Stage], *charts: Chart) -> None:
    """A stage runs over all the charts before the next, while its code and numbers are in the processor's cache."""
    for bindings, recurs in stages:
        for chart in charts:
            while chart.admit([made for binding in bindings if (made := binding.propose(chart))], recurs) and recurs:
                pass


def interpret(stages: Sequence[Stage], chart: Chart, restarts: int, seed: int) -> list[Candidate]:
    """Both steps of section 2: the objects with disjoint covers that save the most bits."""
    aggregate(stages, chart)
    return select(chart.candidates(), restarts, seed)
