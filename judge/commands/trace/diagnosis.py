"""Rules of thumb that say, from a trace, why a search may be stuck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from .timeline import Cooling, Sample, Search, acceptance

_FAIR_TRIAL = 100  # tries before a move is blamed
_MOLTEN_RATE = 0.8
_FEWEST_SAMPLES = 8


@dataclass(frozen=True)
class Finding:
    kind: str
    detail: str


def _changes(run: Cooling) -> list[tuple[float, Sample]]:
    """Each sample, with the energy's change since the one before."""
    known = [(s.energy, s) for s in run.samples if s.energy is not None]
    return [(after - before, sample) for (before, _), (after, sample) in pairwise(known)]


def _molten_steps(run: Cooling, best: float, span: float) -> int:
    """Steps of a random walk: nearly all are accepted, or the heat exceeds every difference."""

    def molten(sample: Sample) -> bool:
        # Steps that change nothing are accepted too, so a high rate counts only far from the best.
        far = (sample.energy or 0) - best > span / 3
        rate, temperature = acceptance([sample]) or 0, sample.temperature or 0
        return (far and rate > _MOLTEN_RATE) or temperature > span

    hot = [(change, sample) for change, sample in _changes(run) if molten(sample)]
    wanders = sum(change > 0 for change, _ in hot) > len(hot) / 5  # it is not one long descent
    return sum(sample.steps for _, sample in hot) if wanders else 0


def _frozen_steps(run: Cooling) -> int:
    """Steps at the end of a run that were a mere descent: no rise, and falls far above the heat."""

    def frozen(pair: tuple[float, Sample]) -> bool:
        change, sample = pair
        return -change >= (sample.temperature or 0) * (sample.accepted or 1) or change == 0

    return sum(sample.steps for _, sample in takewhile(frozen, reversed(_changes(run))))


def _ends_hot(run: Cooling, best: float, span: float) -> bool:
    """Whether it still goes up and down at its very end, well above the best."""
    if (run.samples[-1].temperature or 0) < (run.cold or 0) / 2:
        return False  # the engine's last dive has settled it
    changes = _changes(run)
    last = max(_FEWEST_SAMPLES, len(changes) // 25)
    if len(changes) < 2 * last or sum(change > 0 for change, _ in changes[-last:]) < last / 4:
        return False
    heights = [(sample.energy or 0) - best for _, sample in changes]
    usual_top = sorted(heights)[len(heights) * 9 // 10]  # past the first descent
    return sorted(heights[-last:])[last // 2] > max(usual_top / 4, span / 10)


def _heat(runs: Sequence[Cooling], best: float, span: float) -> Iterator[Finding]:
    steps = sum(run.steps for run in runs)
    if (molten := sum(_molten_steps(run, best, span) for run in runs) / steps) > 1 / 3:
        yield Finding("too hot", f"{molten:.0%} of the steps were a random walk. Lower `hot`")
    elif sum(run.steps for run in runs if _ends_hot(run, best, span)) > steps / 2:
        yield Finding("too hot", "the energy had not settled when cooling ended. Lower `cold`")
    if (frozen := sum(map(_frozen_steps, runs)) / steps) > 0.6:
        advice = "Unless it has the optimum, raise `hot` and `cold`"
        yield Finding(
            "frozen early", f"it no longer climbed in {frozen:.0%} of the steps. {advice}"
        )


def diagnose(search: Search) -> list[Finding]:
    findings = [
        Finding("never accepted", f"move {move.name}, in {move.tried:,} tries")
        for move in search.moves
        if move.tried >= _FAIR_TRIAL and not move.accepted
    ]
    samples = search.samples
    energies = [e for s in samples for e in (s.energy, s.best) if e is not None]
    steps = sum(sample.steps for sample in samples)
    if acceptance(samples) == 0 and steps >= _FAIR_TRIAL:
        return findings or [Finding("never accepted", f"no step was, in {steps:,} tries")]
    # A run of a few steps says nothing about its heat.
    runs = [run for run in search.annealing if len(_changes(run)) >= _FEWEST_SAMPLES]
    if not energies:
        findings.append(Finding("forbidden", "the energy was always infinite, or beyond floats"))
    elif len(set(energies)) == 1 and len(energies) == 2 * len(samples):
        findings.append(Finding("flat", "the energy was never seen to change"))
    elif runs:
        findings += _heat(runs, min(energies), max(energies) - min(energies))
    return findings
