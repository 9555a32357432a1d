"""What a widget sends to a page that listens: the changes, and no more screens than it can show."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ethyria_nb as eth
from ethyria_nb.views.base import pacing
from ethyria_nb.views.base.changes import edit
from tests.helpers import long_game
from tests.views.page import act, saved

MARKUP = st.text("<ab😀", max_size=30)


def listen(widget):
    """The messages that it sends from now on."""
    messages = []
    widget.send = messages.append
    widget._handle_custom_msg({"have": widget._view["stamp"]}, [])
    return messages


@given(MARKUP, MARKUP)
def test_an_edit_turns_the_old_markup_into_the_new(old, new):
    pieces = []
    for item in edit(old, new):
        pieces += [item] if isinstance(item, str) else old.split("<")[slice(*item)]
    assert "<".join(pieces) == new


def test_a_page_that_missed_a_change_gets_the_whole_screen():
    table = eth.Table(long_game(1))
    first = table._screen["stamp"]
    messages = listen(table)
    table.play("take a3")
    table._handle_custom_msg({"have": first}, [])
    assert [message["base"] for message in messages] == [first, None]
    assert messages[1]["screen"] == table._screen == table.get_state()["_view"]


def test_secrets_go_in_messages_and_never_into_the_state(toy):
    table = eth.Table(toy())
    messages = listen(table)
    act(table, "seat", 1)
    assert messages[-1]["secret"]
    assert "[AC|]" in str(messages[-1])
    assert "[AC|]" not in saved(table)


class StoppedTimer:
    def __init__(self, *_):
        pass

    start = cancel = __init__


@pytest.fixture
def paints(monkeypatch):
    """Time stands still."""
    monkeypatch.setattr(pacing, "monotonic", lambda: 0.0)
    monkeypatch.setattr(pacing, "Timer", StoppedTimer)
    return []


def test_a_loop_is_painted_at_its_start_and_once_after_its_end(paints):
    pacer = pacing.Pacer(lambda: paints.append(step))
    for step in range(150):  # noqa: B007 (the pacer reads it)
        pacer.request()
    pacer.catch_up()
    pacer.catch_up()
    assert paints == [0, 1, 2, 3, 149]


def test_no_repaint_waits_while_an_action_is_answered(paints):
    pacer = pacing.Pacer(lambda: paints.append(None))
    with pacing.Pacer.answering():
        for _ in range(10):
            pacer.request()
    assert len(paints) == 10
