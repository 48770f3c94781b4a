"""A grammar and its rival both read a value, and their readings are weighed together.

They err on different letters, and the one that sees no context is the harder to talk into a constraint.
"""

from statistics import fmean
from typing import NamedTuple

from hwrec.forms.opinions import Opinion, opinion_of, plainly_spaced
from hwrec.ink.sample import Ink
from hwrec.markup import quoted
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.result import Alternative, Verdict
from hwrec.reading.rival_grammar import OWN_EVIDENCE, Judged, RivalGrammar, read_and_judge

# These were chosen on forms laid out from the training writers' letters, and on their words and numbers.
_RIVAL_WEIGHT, _RIVAL_OBJECTION = 1.4, 2.5  # of its votes and of its objection, against the grammar's own
_SLIGHT, _FOREIGN = 0.2, 4.0  # bits a letter that its symbols would cost: from which it must win to vote, and cannot
_LEAST_TRUST = 0.3  # is added to a voter's confidence to give its weight
_MOST_BEHIND = 14.0  # bits, also for a text that a voter did not come to
_SPACE = 1.5  # bits, for one that a pattern leaves open: most names and numbers have none
_AGAINST_GAPS = 5.0  # bits, for spaces other than those that the gaps plainly show
_SHARPNESS = 0.8  # bits of odds for each bit behind
_FAMILIAR = 0.3  # a voter's confidence, under which the ink may be no text at all
_SUSPECT, _MISFIT = 3.2, 4.5  # bits of objection from which a value is doubtful, and unreadable
_PLAIN_MISFIT = 7.0  # and those that it takes from a voter which sees each letter alone
_REFUSAL = 4.5  # the least objection of a voter that finds no text
_DESPITE_OBJECTION = 0.5  # the most confidence that is left to a suspect value


class Voter(NamedTuple):
    reading: Judged
    opinion: Opinion
    weight: float = 1.0
    objection_weight: float = 1.0


class Ballot(NamedTuple):
    winner: Judged
    verdict: Verdict
    alternatives: list[Alternative]


def hold_ballot(ink: Ink, judge: Judge, rival: RivalGrammar | None, threshold: float) -> Ballot:
    """A verdict of unreadable has no reason if only a constraint stands in the way."""
    [own] = read_and_judge([ink], judge)
    if len(own.page.rows) > 1 or own.verdict.status == "blank":
        [winner] = rival.settle([own]) if rival else [own]
        return Ballot(winner, winner.verdict, [])
    voters = _voters(own, rival)
    objection = _objection(voters) if judge.reader.options.is_binding else 0.0
    voting = [voter for voter in voters if voter.opinion.text]
    if not voting or (objection > _MISFIT and not any(map(_tolerates, voters))):
        return Ballot(own, Verdict("unreadable", 0.0, None if voting else own.verdict.reason), [])
    behind, strings = _tally(voting), judge.reader.strings
    if strings.has_pattern and strings.has_free_spaces:
        behind = _with_spacing(behind, plainly_spaced(voting[1].reading) if len(voting) > 1 else None)
    best = min(voting, key=lambda one: (behind[one.opinion.text], one.opinion.has_fault, -one.opinion.confidence))
    lead = behind.pop(best.opinion.text)
    others = [Alternative(text, max(behind[text] - lead, 0.0)) for text in sorted(behind, key=behind.__getitem__)]
    verdict = _doubt(best, voters, others, objection)
    is_ok = not verdict.reason or (verdict.confidence >= threshold and not best.opinion.has_fault)
    return Ballot(best.reading, Verdict("ok", verdict.confidence) if is_ok else verdict, others)


def _voters(own: Judged, rival: RivalGrammar | None) -> list[Voter]:
    """The rival has no say in writing whose symbols it lacks, as a grammar of capitals lacks small letters."""
    voters, evidence = [Voter(own, opinion_of(own))], rival and rival.own_evidence(own)
    if not (rival and evidence and (price := evidence[OWN_EVIDENCE.index("price")]) < _FOREIGN and rival.judge):
        return voters
    [other] = read_and_judge([own.page.ink], rival.judge)
    if other.lines:
        contest = rival.contest(own, evidence, other)
        if not contest or (price > _SLIGHT and rival.odds(own, *contest) < 0):
            return voters
    return [*voters, Voter(other, opinion_of(other), _RIVAL_WEIGHT, _RIVAL_OBJECTION * 2**-price)]


def _tolerates(voter: Voter) -> bool:
    """A hand's own 5 may well look more like an S. The context term is as sure of that as it is of a true S."""
    opinion = voter.opinion
    return not voter.reading.judge.model.context and bool(opinion.text) and opinion.objection.bits <= _PLAIN_MISFIT


def _objection(voters: list[Voter]) -> float:
    bits = [max(voter.opinion.objection.bits, _REFUSAL * (not voter.opinion.text)) for voter in voters]
    return fmean(bits, [voter.objection_weight for voter in voters])


def _tally(voters: list[Voter]) -> dict[str, float]:
    """The mean of the bits by which each text is behind."""
    weights = [voter.weight * (_LEAST_TRUST + voter.opinion.confidence) for voter in voters]
    return {
        text: fmean([min(one.opinion.texts.get(text, _MOST_BEHIND), _MOST_BEHIND) for one in voters], weights)
        for voter in voters
        for text, bits in voter.opinion.texts.items()
        if bits < _MOST_BEHIND
    }


def _with_spacing(behind: dict[str, float], plain: str | None) -> dict[str, float]:
    """Where a pattern leaves spaces open, both voters are readier to part a text into known words than its gaps are."""
    if plain not in behind:
        return {text: bits + _SPACE * text.count(" ") for text, bits in behind.items()}
    lengths = list(map(len, str(plain).split()))
    return {
        text: bits
        + _AGAINST_GAPS * (list(map(len, text.split())) != lengths and len(text.replace(" ", "")) == sum(lengths))
        for text, bits in behind.items()
    }


def _doubt(best: Voter, voters: list[Voter], others: list[Alternative], objection: float) -> Verdict:
    """The gravest."""
    text, verdict = quoted(best.opinion.text), best.reading.verdict
    confidence = 1 / (1 + sum(2 ** (-_SHARPNESS * other.extra_bits) for other in others))
    if best.opinion.has_fault or verdict.confidence < _FAMILIAR:
        return Verdict("doubtful", min(confidence, verdict.confidence), verdict.reason or f"{text} is unclear")
    if objection > _SUSPECT:
        symbol = max(voter.opinion.objection for voter in voters).symbol
        reason = f"{text} fits, but some of the ink looks more like {quoted(symbol) if symbol else 'something else'}"
        return Verdict("doubtful", min(confidence, _DESPITE_OBJECTION), reason)
    return Verdict("doubtful", confidence, f"{text} may be {quoted(others[0].text)}" if others else None)
