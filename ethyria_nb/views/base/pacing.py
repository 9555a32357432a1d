"""A loop in a cell may change a widget faster than a page can show it. Most of those screens are never drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer
from time import monotonic

from ethyria_nb.views.base.locking import LOCK, locked

_SECONDS_PER_SCREEN = 0.1
_BURST = 4
"""So many screens in a row go at once. A timer could not send them while slow work holds the lock."""


class Pacer:
    """Calls `paint` when asked, unless it was called too often just now. Then a timer calls it, once."""

    _is_answering = False

    def __init__(self, paint: Callable[[], None]) -> None:
        self._paint = paint
        self._allowance: float = _BURST
        self._counted_at = monotonic()
        self._timer: Timer | None = None

    @classmethod
    @contextmanager
    def answering(cls) -> Iterator[None]:
        """Inside, every widget paints at once. The page waits for each answer, so it sets the pace itself."""
        with LOCK:
            before = cls._is_answering
            cls._is_answering = True
            try:
                yield
            finally:
                cls._is_answering = before

    @locked
    def request(self) -> None:
        now = monotonic()
        self._allowance = min(_BURST, self._allowance + (now - self._counted_at) / _SECONDS_PER_SCREEN)
        self._counted_at = now
        if self._allowance >= 1 or self._is_answering:
            self._paint_now()
        elif self._timer is None:
            self._paint_later()

    @locked
    def catch_up(self) -> None:
        """Paint now if a screen is owed."""
        if self._timer is not None:
            self._paint_now()

    @locked
    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _paint_now(self) -> None:
        self.cancel()
        self._allowance = max(0, self._allowance - 1)
        try:
            self._paint()
        except KeyboardInterrupt:
            self._paint_later()
            raise
        self._counted_at = monotonic()  # the time spent drawing earns nothing

    def _paint_later(self) -> None:
        self._timer = Timer(_SECONDS_PER_SCREEN, self.catch_up)
        self._timer.daemon = True
        try:
            self._timer.start()
        except RuntimeError:  # Python in a browser has no threads
            self._paint_now()
