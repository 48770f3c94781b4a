"""Compiles a grammar's rules into a plan: each after those that make its constituents, together where they recur."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hwrec.engine.chart import Binding, Stage
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.schema import Lines


class Step(NamedTuple):
    """One rule, or all those that one fused kernel runs at once."""

    kernel: str  # or "" for a rule by itself
    rules: list[Declared]
    takes: set[str]  # labels

    @property
    def makes(self) -> set[str]:
        return {declared.label for declared in self.rules}


class Round(NamedTuple):
    steps: list[Step]
    recurs: bool  # it runs until nothing new is composed


Plan = list[Round]


def compile_plan(grammar: Grammar) -> Plan:
    steps = _steps(grammar)
    makes = [step.makes for step in steps]
    needs = [{k for k, labels in enumerate(makes) if labels & step.takes} for step in steps]
    # A rule that its own kernel cannot take works on what that kernel has laid out.
    kernels = {step.kernel: k for k, step in enumerate(steps) if step.kernel}
    for step, needed in zip(steps, needs, strict=True):
        if not step.kernel and (kernel := step.rules[0].rule.kernel) in kernels:
            needed.add(kernels[kernel])
    ranks = {k: step.rules[0].rule.rank for k, step in enumerate(steps) if isinstance(step.rules[0].rule, Lines)}
    for k, rank in ranks.items():
        needs[k] |= {other for other in ranks if ranks[other] < rank}
    for through in range(len(steps)):
        for needed in needs:
            if through in needed:
                needed |= needs[through]
    # Steps that need each other have the same ancestry, and a step's ancestry holds that of all that it needs.
    rounds: dict[frozenset[int], list[int]] = {}
    for k, needed in enumerate(needs):
        rounds.setdefault(frozenset(needed | {k}), []).append(k)
    return [
        Round([steps[k] for k in members], members[0] in needs[members[0]])
        for _, members in sorted(rounds.items(), key=lambda item: len(item[0]))
    ]


def _steps(grammar: Grammar) -> list[Step]:
    sorts = grammar.sorts
    steps: dict[str, Step] = {}
    for d in grammar.declared:
        kernel = d.rule.fused_as(d.label, sorts)
        step = steps.setdefault(kernel or d.id, Step(kernel, [], set()))
        step.rules.append(d)
        step.takes.update(d.rule.takes(sorts))
    for step in steps.values():
        if step.kernel:
            step.takes.difference_update(step.makes)  # a fused kernel reaches its own fixed point
    return list(steps.values())


def bind(plan: Plan, binding_of: Callable[[Step], Binding[Any] | None]) -> list[Stage]:
    """The stages to run in one kind of scene. `binding_of` gives None for a step that has no place there."""
    bound = [Stage([binding for step in steps if (binding := binding_of(step))], recurs) for steps, recurs in plan]
    return [stage for stage in bound if stage.bindings]
