"""Icons, alone and on buttons."""

from __future__ import annotations

from collections.abc import Iterable

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.paladins.companion.questions import OR, Choice, Sign
from ethyria_nb.paladins.drawing.art import ALIASES, ICONS


def icon(name: str) -> Html:
    return tag("svg.glyph", Html(ICONS[ALIASES.get(name, name)]), viewBox="-4 -4 108 108", aria_hidden="true")


def signs(shown: Iterable[Sign]) -> Html:
    parts = ["/" if sign.icon == OR else tag("span", sign.number, icon(sign.icon)) for sign in shown]
    return tag("span.signs", parts) if parts else Html()


def words_for(choice: Choice, say: Voice) -> str:
    """A choice with no label is called after its one sign."""
    if choice.label:
        return capital(say.value(choice.label))
    name, number = choice.signs[0]
    return f"{number} {say.word(name)}" if say.knows(f"word.{name}") else str(number)


def tile(choice: Choice, do: str, value: str, say: Voice, *, bare: bool = False, **attributes: object) -> Html:
    """A button with a choice's icons. If it is `bare`, its words are in its tooltip and not under the icons."""
    words = words_for(choice, say)
    if choice.signs and (bare or not choice.label):
        return button(
            signs(choice.signs), do, value, kind="button.tile.bare", title=words, aria_label=words, **attributes
        )
    return button([signs(choice.signs), tag("span", words)], do, value, kind="button.tile", **attributes)
