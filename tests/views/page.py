"""Driving a widget as its front end does, with no browser."""

import json
from html.parser import HTMLParser
from itertools import count

SETUP = {"kingdom": "????/EOF?/?P??/????", "discard": "D", "deck": "MHG"}
"""Dezanno. The city on b2 is at level 3: it touches the portal, and reaches the forest through it."""
LINKED = ("Board", "LogView", "RuleCard", "ScoreSheet", "Timeline")

_counter = count(1)


def act(widget, do, value="", at=None):
    at = widget._screen["data"].get("at", "") if at is None else at
    widget.set_state({"_action": {"do": do, "value": str(value), "at": at, "count": next(_counter)}})


def saved(widget):
    """The widget's state: all that a notebook file may keep of it."""
    return json.dumps(widget.get_state() | {"layout": None}, ensure_ascii=False, sort_keys=True)


def synced(widget):
    """All that the page is sent."""
    return saved(widget) + json.dumps(widget._screen, ensure_ascii=False, sort_keys=True)


class Shown(HTMLParser):
    """The elements and the text of a widget, or of some HTML."""

    def __init__(self, source):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(source if isinstance(source, str) else "".join(markup for _, markup in source._screen["regions"]))

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data

    def having(self, attribute):
        return [element for element in self.elements if attribute in element]

    def values(self, attribute):
        return [element[attribute] for element in self.having(attribute)]


def lit(widget):
    """The spots that its picture lights up."""
    return set(Shown(widget).values("data-lit"))
