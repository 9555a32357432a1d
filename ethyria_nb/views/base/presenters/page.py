"""What goes out to a page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypedDict

from ethyria_nb.core.drawing.markup import Html


class PageData(TypedDict, total=False):
    """The `data-*` attributes of a page's root, which the front end's scripts and styles read. A flag is 0 or 1."""

    at: str
    """Names the position that is shown. The front end sends it back with each action."""
    handled: int
    """Counts the actions that have been answered. The front end sends the next one when it changes."""
    keys: str
    """The action for each key, as in `Home:first End:last`."""
    tick: int
    """The milliseconds after which the front end sends the action `tick`, or 0 for never."""
    forward: int
    """Whether the last change was one step on, which is when cards slide."""

    # Of a game
    frame: str
    """On a table, `beside` if the events fit beside the board, and `stacked` if they go above it."""
    node: int
    step: int
    pick: str
    """The part of a move that has been clicked so far."""
    behind: int
    """How many moves of bots are still to be shown."""
    coached: int
    """Whether a coach's notes stand beside the board."""

    # Of the front door
    home: str
    """The tab that is open, `form` for the choices of a new game, `course` for a `Course`, or `guest` for what
    one of them has opened."""

    # Of an editor or a score pad
    scoring: str
    """`editor` or `pad`."""

    # Of the solo opponent
    opponent: str
    """What it waits for: a command such as `turn`, or `answer`, or `over`."""

    # Of a rule card
    rule: str

    # Of a lesson
    task: int
    mood: str
    done: int
    refusal: str


@dataclass(frozen=True)
class Page:
    """A presenter's own content."""

    regions: dict[str, Html]
    """Markup by name, from top to bottom. The front end redraws only the regions that changed."""
    data: PageData
    announce: str = ""
    """What a screen reader says."""


@dataclass(frozen=True)
class Screen:
    """All that the front end needs: a page, with what every presenter adds to it."""

    regions: dict[str, Html]
    data: PageData
    lang: str
    alert: str = ""
    """Why the last action was refused."""
    announce: str = ""


MimeBundle = dict[str, str]
"""A still picture or text by its MIME type, as a notebook stores it."""
