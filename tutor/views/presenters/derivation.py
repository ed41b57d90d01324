"""A derivation: the lines opened so far, each under its reason."""

from collections.abc import Iterator

from ...i18n import _, ngettext, pgettext
from ...render.lines import Line
from ...tasks.derivation import DerivationTask
from ..actions import Action, action
from ..layout import BLANK, Body, indented, pointer, span
from .base import Presenter, TaskArea


class DerivationPresenter(Presenter[DerivationTask]):
    def actions(self) -> list[Action]:
        task = self.task
        if not task.folded:
            return [action("unfold", pgettext("hide lines", "fold"), task.fold)]
        return [action("reveal", _("next line"), task.open_next), action("unfold", _("all lines"), task.open_all)]

    def text_body(self, area: TaskArea) -> Body:
        task = self.task
        lines = list(self.prompt(area))
        latest = len(lines)
        for index in range(task.opened):
            latest = len(lines) + 1
            lines += [BLANK, *self._line(area, index)]
        if task.folded:
            hint = ngettext(
                "{count} line of the derivation is folded", "{count} lines of the derivation are folded", task.folded
            )
            lines += [BLANK, [pointer(True), span(hint.format(count=task.folded), "faint")]]
        if not task.opened:
            return Body(lines)
        return Body(lines, range(latest, len(lines)))

    def plain_instalments(self, area: TaskArea) -> Iterator[list[Line]]:
        for index in range(len(self.task.lines)):
            yield self._line(area, index)

    def _line(self, area: TaskArea, index: int) -> list[Line]:
        line = self.task.lines[index]
        number = span(f"{index + 1:>2}. ", "accent")
        return indented(area.prose(line.why, 4), [number]) + area.prose(f"$${line.math}$$")
