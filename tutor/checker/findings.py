"""What reading the files turns up, kept in order until the slow checks have been run."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..toml_file import Problem
from .entries import EntryCheck
from .parallel import run_checks


class Fault(NamedTuple):
    place: str
    message: str


Finding = Fault | EntryCheck


class _Section(NamedTuple):
    file: str
    findings: list[Finding]
    english_sections: int  # a translation does not repeat the problems of this many sections, from the first


class Findings:
    def __init__(self) -> None:
        self._sections: list[_Section] = []

    def __len__(self) -> int:
        return len(self._sections)

    def add(self, file: Path, findings: Iterable[Finding], english_sections: int = 0) -> None:
        self._sections.append(_Section(str(file), list(findings), english_sections))

    def add_problems(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self._sections.append(_Section(problem.file, [Fault(problem.place, problem.message)], 0))

    def problems(self) -> list[Problem]:
        """Run the checks, and put their messages in their places."""
        checks = [each for section in self._sections for each in section.findings if not isinstance(each, Fault)]
        messages = iter(run_checks(checks))
        first_seen: dict[Fault, int] = {}
        problems = []
        for number, section in enumerate(self._sections):
            faults = []
            for finding in section.findings:
                if isinstance(finding, Fault):
                    faults.append(finding)
                else:
                    faults += [Fault(finding.place, message) for message in next(messages)]
            for fault in faults:
                if first_seen.setdefault(fault, number) >= section.english_sections:
                    problems.append(Problem(section.file, fault.place, fault.message))
        return problems
