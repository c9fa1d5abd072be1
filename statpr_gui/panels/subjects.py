"""Keeps a panel from asking again for slow work whose result is on show, or on its way."""

from collections.abc import Callable
from typing import TypeVar

from statpr_gui.panels.base import Panel

T = TypeVar("T")


class Subjects:
    """The subject of each of a panel's channels: a value that holds all that the channel's figures depend on."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._asked: dict[str, object] = {}
        self._shown: dict[str, object] = {}

    def is_shown(self, channel: str, subject: object) -> bool:
        return channel in self._shown and self._shown[channel] == subject

    def is_in_hand(self, channel: str, subject: object) -> bool:
        """Whether it was the last to be asked for, and has been answered or still will be."""
        will_report = self._panel.scheduler.workers.will_report((self._panel, channel))
        return self._asked.get(channel) == subject and (will_report or self.is_shown(channel, subject))

    def asking(self, channel: str, subject: object, show: Callable[[T], None]) -> Callable[[T], None]:
        """Note that a subject is being asked for, and give the `show` to ask with."""
        self._asked[channel] = subject

        def shown(result: T) -> None:
            self._shown[channel] = subject
            show(result)

        return shown

    def needs_asking(self, channel: str, subject: object) -> bool:
        """Whether it is neither on show nor on its way. If it is on show, work on any other subject is dropped."""
        if self.is_shown(channel, subject):
            self._panel.drop(channel)
            return False
        return not self.is_in_hand(channel, subject)

    def take_failure_as_answer(self, channel: str) -> None:
        """Keep work that failed, or was cancelled, from starting again for the same subject."""
        if channel in self._asked:
            self._shown[channel] = self._asked[channel]

    def forget(self, channel: str) -> None:
        self._asked.pop(channel, None)
        self._shown.pop(channel, None)
