"""A screen as the page reads it, and the difference between two. widgets/screen.js is the other end."""

from __future__ import annotations

from typing import TypedDict
from zlib import crc32

from ethyria_nb.core.base.words import Voice
from ethyria_nb.views.base.presenters.page import PageData, Screen

Edit = list[str | list[int]]
"""Markup is cut into pieces at each `<`. An item is a new piece, or the start and the end of a run of old ones."""


class ScreenJson(TypedDict):
    regions: list[tuple[str, str]]
    data: PageData
    lang: str
    alert: str
    announce: str
    silence: dict[str, str]
    """What the page says when a click gets no answer. By then it is too late to ask."""
    stamp: int
    """A checksum, by which the page and Python know that they mean the same screen. A stand-in has 0."""


def as_json(screen: Screen) -> ScreenJson:
    say = Voice((), screen.lang)
    # marimo would send a subclass of `str` as an object, so each text is made plain.
    regions = [(name, str(markup)) for name, markup in screen.regions.items()]
    stamp = crc32(ascii((list(screen.regions), screen.data, screen.lang, screen.alert, screen.announce)).encode())
    for _, markup in regions:
        stamp = crc32(markup.encode(errors="replace"), stamp)
    return {
        "regions": regions,
        "data": screen.data,
        "lang": screen.lang,
        "alert": str(screen.alert),
        "announce": str(screen.announce),
        "silence": {"waiting": str(say("ui.no-answer")), "gone": str(say("ui.no-kernel"))},
        "stamp": stamp + 1,
    }


def changes(old: ScreenJson, new: ScreenJson) -> dict[str, object]:
    """The fields that differ. A region has None if it is as it was, and otherwise an `Edit`."""
    before = dict(old["regions"])
    regions: list[tuple[str, Edit | None]] = []
    for name, markup in new["regions"]:
        if markup == before.get(name):
            regions.append((name, None))
        else:
            regions.append((name, edit(before.get(name, ""), markup)))
    differing = {name: value for name, value in new.items() if value != old.get(name)}
    return differing | {"regions": regions}


def edit(old: str, new: str) -> Edit:
    """One pass, where difflib would take longer than the drawing did."""
    old_pieces = old.split("<")
    last = len(old_pieces) - 1
    places = {piece: index for index, piece in enumerate(old_pieces)}
    items: Edit = []
    run: list[int] = []
    for piece in new.split("<"):
        if run and run[1] <= last and old_pieces[run[1]] == piece:
            run[1] += 1
        elif piece in places:
            run = [places[piece], places[piece] + 1]
            items.append(run)
        else:
            run = []
            items.append(piece)
    return items
