"""One change at a time, since JupyterLab may answer a click on another thread than the one that runs the cells."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

LOCK = RLock()
"""All widgets share it. An observer or a link can lead from any widget to any other, so two locks could deadlock."""


def locked(method: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """No other thread changes a widget while this method runs."""

    @wraps(method)
    def run(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        with LOCK:
            return method(*arguments, **keywords)

    return run
