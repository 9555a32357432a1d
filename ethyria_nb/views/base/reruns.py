"""Noticing the widgets that a re-run cell leaves behind, and freeing them. ipywidgets would keep them for good.

A widget is *left behind* once every cell that made it or showed it has been run again. That needs a front end which
names its cells, as JupyterLab does. It is freed only if nothing holds it but ipywidgets and IPython's past outputs.
"""

from __future__ import annotations

import gc
import re
import weakref
from collections.abc import Iterator, MutableMapping
from typing import Any, NamedTuple

import ipywidgets
from IPython.core.getipython import get_ipython
from ipywidgets.widgets.widget import _instances

from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.shell import Shell

_PAST_OUTPUT = re.compile(r"_{1,3}|_\d+")

_runs: weakref.WeakKeyDictionary[Shell, dict[str | None, str]] = weakref.WeakKeyDictionary()
"""For each widget, the cells that made it or show it, each with the run that did so."""


class _Run(NamedTuple):
    cell: str | None
    """None outside a cell, as in the handler of a click."""
    id: str


def _current_run(shell: Any) -> _Run:
    request = shell.get_parent() or {}
    return _Run(request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id", ""))


def _kernel_shell() -> Any:
    shell = get_ipython()
    return shell if hasattr(shell, "get_parent") else None


def note_cell(widget: Shell) -> None:
    """The running cell has made the widget, or is showing it."""
    shell = _kernel_shell()
    if shell is None:
        return
    if _after_cell not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _after_cell)
    run = _current_run(shell)
    _runs.setdefault(widget, {})[run.cell] = run.id


@locked
def _after_cell(_: object) -> None:
    shell = _kernel_shell()
    if _forget_earlier_runs(_current_run(shell), shell):
        _free_those_left_behind(shell)


def _forget_earlier_runs(run: _Run, shell: Any) -> bool:
    """Whether this run has left any widget behind."""
    found = False
    for widget, runs in list(_runs.items()):
        if run.cell is not None and runs.get(run.cell, run.id) != run.id:
            del runs[run.cell]
            if not runs:
                found = True
                if not _has_variable(widget, shell):
                    widget._left_behind()
    return found


def _has_variable(widget: Shell, shell: Any) -> bool:
    return any(value is widget and not _PAST_OUTPUT.fullmatch(name) for name, value in shell.user_ns.items())


def _is_in_output_widget(widget: Shell) -> bool:
    """Such an output outlives the cell that filled it, and holds only the widget's id."""
    outputs = (each for each in list(_instances.values()) if isinstance(each, ipywidgets.Output))
    return any(widget.model_id in str(each.outputs) for each in outputs)


def _past_outputs(shell: Any) -> Iterator[tuple[MutableMapping[Any, Any], Any]]:
    """Each place where IPython keeps what a cell gave, such as `Out[3]`, `_3` and `_`."""
    history = shell.history_manager.output_hist
    yield from ((history, number) for number in list(history))
    for names in (shell.user_ns, shell.user_ns_hidden, vars(shell.displayhook)):
        yield from ((names, name) for name in list(names) if _PAST_OUTPUT.fullmatch(name))


class _Trial:
    """Lets go of a widget, so that the garbage collector shows whether anything else holds it."""

    def __init__(self, widget: Shell, shell: Any) -> None:
        self._widget = weakref.ref(widget)
        self._comm = widget.comm
        self._layouts = widget._own_layouts
        self._places = [(names, key) for names, key in _past_outputs(shell) if names[key] is widget]
        for names, key in self._places:
            names[key] = None
        _instances.pop(widget.model_id, None)
        self._comm.on_msg(None)

    def end(self) -> None:
        widget = self._widget()
        if widget is None:
            self._comm.close()
            for layout in self._layouts:
                layout.close()
            return
        self._comm.on_msg(widget._handle_msg)
        _instances[widget.model_id] = widget
        for names, key in self._places:
            names[key] = widget


def _trials(shell: Any) -> list[_Trial]:
    left = [widget for widget, runs in list(_runs.items()) if not runs and widget.comm is not None]
    return [_Trial(widget, shell) for widget in left if not _is_in_output_widget(widget)]


def _free_those_left_behind(shell: Any) -> None:
    trials = _trials(shell)
    try:
        gc.collect()
    finally:
        for trial in trials:
            trial.end()
