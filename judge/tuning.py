"""The `tune` command: search on half of the cases, then check the winner on the other half."""

import hashlib
import os
import shlex
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from . import report
from .comparison import MOST_GAIN, Pair, compare, gain, run_pairs, worth
from .errors import SetupError
from .files import digest, workbench_folder
from .parameters import Parameter, parse_parameters
from .plan import Plan, plan_of, require_extra, require_measure
from .progress import Progress
from .records import task_of
from .runner import Result, Run, Runner
from .verdict import Verdict

if TYPE_CHECKING:
    from .study import Setting, Study, Trial

_FEWEST_CASES = 4
_CONCLUSIONS = {
    "A is better": "The defaults are better on the held-out cases: keep them.",
    "B is better": "The tuned setting is better on the held-out cases.",
    "cannot tell": "Cannot tell the tuned setting from the defaults on the held-out cases.",
}


def _split(plan: Plan) -> tuple[Plan, Plan]:
    """Every other case is held out. A copy of an input would leak across, so it is dropped."""
    cases = list({task_of(plan.problem, case): case for case in plan.cases}.values())
    if len(cases) < _FEWEST_CASES:
        raise SetupError(f"tune needs {_FEWEST_CASES} different cases or more, to hold half out")
    return replace(plan, cases=cases[::2]), replace(plan, cases=cases[1::2])


def _study_name(plan: Plan, parameters: Sequence[Parameter], python: str | None) -> str:
    """Trials can be compared only if all of this is the same. No path is part of it."""
    problem = plan.problem
    rules = problem.time_limit, problem.memory_limit, problem.tolerance, problem.max_gap, python
    cases = [(task_of(problem, case), case.answer and digest(case.answer)) for case in plan.cases]
    space = [(vars(one), os.environ.get(one.name)) for one in parameters]
    facts = digest(problem.solution), space, rules, cases, plan.seeds
    return "annealkit-" + hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def _words(setting: "Setting") -> str:
    return " ".join(f"{name}={shlex.quote(value)}" for name, value in setting.items())


class _Tuner:
    def __init__(self, runner: Runner, study: "Study", plan: Plan, options: Namespace) -> None:
        self.runner, self.study, self.objective = runner, study, plan.problem.objective
        self.solution = runner.build(plan.problem.solution, options.python)
        self.runs = [Run(self.solution, *run) for run in plan.runs]

    def judge(self, run: Run) -> Result:
        result = self.runner.judge(run)
        if result.ruling.verdict is Verdict.JE:  # no fault of the setting's
            raise SetupError(f"{run.case.name}: {result.ruling.message}")
        return result

    def measure_defaults(self, progress: Progress) -> None:
        coming = self.runner.map(self.judge, self.runs)
        rulings = [result.ruling for result in progress.track(coming, 1 / len(self.runs))]
        crashed = all(ruling.verdict is Verdict.RE for ruling in rulings)
        if crashed or (self.objective and all(ruling.failed for ruling in rulings)):
            cause = f"{rulings[0].verdict}: {rulings[0].message.splitlines()[-1]}"
            raise SetupError(
                f"with no parameter set, every run fails ({cause}): give each a default"
            )
        self.study.offer_defaults([worth(ruling, self.objective) for ruling in rulings])

    def measure(self, setting: "Setting", steps: Sequence[int]) -> Iterator[tuple[int, float]]:
        """Runs start `jobs` at a time, so that few are under way when a trial is pruned."""
        defaults, jobs = self.study.defaults or [], self.runner.jobs
        for group in (steps[start : start + jobs] for start in range(0, len(steps), jobs)):
            runs = [replace(self.runs[step], environment=setting) for step in group]
            for step, result in zip(group, list(self.runner.map(self.judge, runs)), strict=True):
                before, after = defaults[step], worth(result.ruling, self.objective)
                if before is None or after is None:  # to fail is worse than any score
                    yield step, MOST_GAIN * ((before is None) - (after is None))
                else:
                    yield step, gain([before], [after], self.objective)

    def search(self, count: int, progress: Progress) -> Iterator["Trial"]:
        if self.study.defaults is None:
            progress.total += 1
            self.measure_defaults(progress)
        return progress.track(
            self.study.run_trial(len(self.runs), self.measure) for _ in range(count)
        )

    def check(self, setting: "Setting", held_out: Plan) -> Iterator[Pair]:
        runs = (Run(self.solution, *run) for run in held_out.runs)
        return run_pairs(self.runner, ((run, replace(run, environment=setting)) for run in runs))


def _trial_line(trial: "Trial", steps: int) -> str:
    pruned = f"  (pruned after {trial.runs} of {steps} runs)" * (trial.runs < steps)
    return f"  trial {trial.number:<3} {trial.gain:+8.3f}%  {_words(trial.setting)}{pruned}"


def _tune(tuner: _Tuner, tuned_on: Plan, held_out: Plan, options: Namespace) -> int:
    problem, study, steps = tuned_on.problem, tuner.study, len(tuner.runs)
    show = (lambda *_: None) if options.json else report.show
    sizes = f"tuning on {len(tuned_on.cases)} cases, holding out {len(held_out.cases)}"
    show(report.heading(problem), f"  study {study.name}, {study.count()} trials so far; {sizes}")
    trials, seconds = [], problem.time_limit / options.jobs
    with Progress(options.trials, "trials", steps * seconds) as progress:
        for trial in tuner.search(options.trials, progress):
            trials.append(trial)
            show(_trial_line(trial, steps))
    best, count, pairs = study.best(), study.count(), []
    if best:
        show(f"Best of {count} trials: {_words(best.setting)}, {best.gain:+.3f}% where tuned")
    if best and not progress.stopped:
        with Progress(len(held_out.runs), "held-out pairs", 2 * seconds) as progress:
            for pair in progress.track(tuner.check(best.setting, held_out)):
                pairs.append(pair)
    if check := compare(pairs, problem.objective) if pairs else None:
        show(*report.comparison_lines(check, "defaults", "tuned", problem.scored))
        show(_CONCLUSIONS[check.conclusion])
    if options.json:
        fields = {
            "study": study.name,
            "tuned_on": [case.name for case in tuned_on.cases],
            "held_out": [case.name for case in held_out.cases],
            "trials": trials,
            "trials_in_study": count,
            "best": best,
            "check": check,
        }
        report.show_json(fields, progress.stopped)
    return progress.stopped


def main(options: Namespace) -> int:
    parameters, plan = parse_parameters(options.param), plan_of(options.target, options)
    problem, (tuned_on, held_out) = plan.problem, _split(plan)
    require_measure(plan)
    require_extra("tune", "optuna", "scipy")
    from .study import open_study

    code = problem.solution.read_bytes()
    for name in (one.name for one in parameters if one.name.encode() not in code):
        report.say("note", f"{problem.solution} never mentions {name}: does it read it?")
    name = _study_name(tuned_on, parameters, options.python)
    storage = options.storage or f"sqlite:///{workbench_folder('tune') / 'studies.db'}"
    with (
        open_study(storage, name, parameters, options.seed) as study,
        Runner(problem, options.jobs) as runner,
    ):
        return _tune(_Tuner(runner, study, tuned_on, options), tuned_on, held_out, options)
