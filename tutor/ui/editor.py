"""Handing a card to the learner's editor."""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..i18n import _
from ..scheduling.queue import CardRef
from ..store.editing.cards import edit_card
from .shell import Shell

AT_ONCE = 3.0  # seconds: long enough to start a window, too short to have edited in it
PLUS_LINE = ("+{line}", "{path}")
# The editors known to open a file at a line, and to return only when it is closed.
ARGUMENTS = {
    **dict.fromkeys(["vi", "vim", "nvim", "nvi", "vis", "nano", "pico", "micro", "kak"], PLUS_LINE),
    **dict.fromkeys(["emacs", "emacsclient", "mg", "joe", "jed", "ne", "mcedit"], PLUS_LINE),
    **dict.fromkeys(["gvim", "mvim"], ("--nofork", *PLUS_LINE)),
    **dict.fromkeys(["hx", "helix"], ("{path}:{line}",)),
    **dict.fromkeys(["subl", "zed"], ("--wait", "{path}:{line}")),
    **dict.fromkeys(["code", "codium"], ("--wait", "--goto", "{path}:{line}")),
}
CANNOT_RUN = (126, 127)  # the shell's statuses for a command that it cannot start


def edit(shell: Shell, card: CardRef) -> None:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    known_arguments = ARGUMENTS.get(_program(editor))

    def run_editor(path: Path, line: int) -> bool:
        """Whether the editor has finished with the file."""
        arguments = [each.format(path=path, line=line) for each in known_arguments or ["{path}"]]
        before = _saved_at(path)
        with shell.release_terminal():
            started = time.monotonic()
            status = _run(editor, arguments)
            seconds = time.monotonic() - started
        if status:
            shell.notify(_failure(editor, status), "bad")
            return True
        if known_arguments or seconds > AT_ONCE or _saved_at(path) != before:
            return True
        message = _("The editor returned at once. What you save in {path} is read at the home screen or next launch.")
        shell.notify(message.format(path=path))
        return False

    outcome = edit_card(shell.workspace, card, run_editor)
    shell.workspace.news()
    if outcome and outcome.sentences() and not shell.notice:
        shell.notify("\n".join(outcome.sentences()))
    if shell.workspace.problems:
        shell.notify("\n".join([shell.notice, *shell.workspace.problems]).strip(), "bad")


def _program(editor: str) -> str:
    try:
        return Path(shlex.split(editor)[0]).stem
    except (ValueError, IndexError):  # the shell will report it
        return ""


def _saved_at(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _run(editor: str, arguments: list[str]) -> int:
    """The editor's exit status. It is a shell command, and the file's name is only ever an argument to it."""
    # Without the trap, some shells die at ctrl+c and leave the editor running.
    script = f'trap : INT QUIT; {editor} "$@"'
    with _outliving_interrupts():
        try:
            return subprocess.run(["/bin/sh", "-c", script, "sh", *arguments], check=False).returncode
        except OSError:  # an exception would leave the screen suspended
            return CANNOT_RUN[0]


@contextmanager
def _outliving_interrupts() -> Iterator[None]:
    """With a handler that does nothing: the editor would inherit SIG_IGN."""
    handlers = {number: signal.signal(number, lambda *_frame: None) for number in (signal.SIGINT, signal.SIGQUIT)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _failure(editor: str, status: int) -> str:
    if status in CANNOT_RUN:
        return _("Cannot start the editor '{editor}'. Set EDITOR to one that is installed.").format(editor=editor)
    message = _("The editor '{editor}' failed with status {status}. Check that it saved your changes.")
    return message.format(editor=editor, status=status)
