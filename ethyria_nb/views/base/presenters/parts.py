"""Small pieces of markup that many pages have."""

from __future__ import annotations

from collections.abc import Iterable

from ethyria_nb.core.base.words import LANGUAGES, Voice
from ethyria_nb.core.drawing.markup import Html, button, join, select, tag
from ethyria_nb.core.output.prose import cited


def alert(message: str) -> Html:
    """A refusal, in which each rule id is a button. With no message it is empty."""
    if not message:
        return Html()
    return tag("p.alert", cited(message))


def banner(message: str) -> Html:
    """The same in a row of its own, for a page with no status line."""
    if not message:
        return Html()
    return tag("div.banner", alert(message))


def language_buttons(say: Voice) -> Html:
    """A button for each other language, labelled in that language."""
    others = [code for code in LANGUAGES if code != say.lang]
    return join(button(Voice((), code)("ui.language"), "lang", code, lang=code) for code in others)


def aria_flag(flag: bool) -> str:
    """ARIA wants the word spelt out, where `tag` would leave a false attribute off."""
    return "true" if flag else "false"


def number_menu(label: str, do: str, numbers: Iterable[int], chosen: int) -> Html:
    return select(label, do, {str(number): str(number) for number in numbers}, str(chosen))


def text_area(text: str, **attributes: object) -> Html:
    # A browser drops a text area's first line break, so we give it one to drop.
    return tag("textarea", f"\n{text}", **attributes)
