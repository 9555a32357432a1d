"""Describing a real card icon by icon, when it is none of the answers on offer."""

from __future__ import annotations

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.paladins.companion.questions import (
    OR,
    Detail,
    Question,
    as_shown,
    read_reward,
    reward_choice,
    signs_of,
    write_description,
)
from ethyria_nb.paladins.model.rewards import Gain, Reward
from ethyria_nb.views.base.presenters.parts import aria_flag
from ethyria_nb.views.opponent.presenters.signs import signs, tile

_BASE_ICONS = (
    *("labourer", "2 labourer", "3 labourer", "criminal", "silver", "2 silver", "3 silver"),
    *("provision", "2 provision", "3 provision", "tax", "2 tax", "remove-suspicion", "2 remove-suspicion"),
    *("strength", "faith", "influence", "debt", "pay-debt", "destroy-debt", "pray", "free-recruit", "develop"),
)
_CROWNS_ICONS = ("diplomacy", "free-discard", "dismiss", "move-workshop", "pass")


def palette(variant: str) -> tuple[str, ...]:
    return _BASE_ICONS if variant == "paladins" else (*_BASE_ICONS, *_CROWNS_ICONS)


class CardForm:
    """The choices of the question's last detail also finish the form, which saves a click."""

    def __init__(self, question: Question, variant: str) -> None:
        self._palette = palette(variant)
        self._details = question.details
        self._chosen = {detail.name: detail.choices[0].answer for detail in question.details}
        self._clicked: list[str] = []

    def _reward(self, clicked: list[str]) -> Reward:
        """Like icons in a row add up."""
        options: list[list[Gain]] = [[]]
        for text in clicked:
            if text == OR:
                options.append([])
                continue
            (gain,) = read_reward(text).gains()
            if options[-1] and options[-1][-1].kind == gain.kind:
                gain = gain._replace(amount=options[-1].pop().amount + gain.amount)
            options[-1].append(gain)
        return Reward(tuple(tuple(option) for option in options if option))

    def add_icon(self, text: str) -> None:
        if text not in (*self._palette, OR):
            raise error("bad-action")
        read_reward(write_description(self._reward([*self._clicked, text])))  # it may be more than a card can show
        self._clicked.append(text)

    def remove_icon(self) -> None:
        del self._clicked[-1:]

    def set_detail(self, text: str) -> None:
        name, _, value = text.partition(" ")
        if not any(name == detail.name and value == each.answer for detail in self._details for each in detail.choices):
            raise error("bad-action")
        self._chosen[name] = value

    def answer(self) -> str:
        return write_description(self._reward(self._clicked), self._chosen)

    def markup(self, say: Voice) -> Html:
        icons = [tile(reward_choice(read_reward(text)), "icon", text, say, bare=True) for text in self._palette]
        can_branch = self._clicked and self._clicked[-1] != OR
        icons.append(button(say.word(OR), "icon", OR, kind="button.tile.bare", disabled=not can_branch))
        finish = button(say("opponent.described"), "described", "", kind="button.call")
        if self._details:
            finish = self._detail(self._details[-1], "described", say)
        return join(
            [self._detail(detail, "detail", say) for detail in self._details[:-1]],
            tag("div.tiles.palette", icons),
            self._so_far(say),
            finish,
        )

    def _so_far(self, say: Voice) -> Html:
        if not self._clicked:
            return tag("div.so-far", tag("small", say("opponent.click-icons")))
        reward = as_shown(self._reward(self._clicked))
        words = capital(say.value(reward)) + (f" {say.word(OR)} …" if self._clicked[-1] == OR else "")
        return tag("div.so-far", signs(signs_of(reward)), tag("span", words), button(say("opponent.erase"), "erase"))

    def _detail(self, detail: Detail, do: str, say: Voice) -> Html:
        tiles = []
        for choice in detail.choices:
            is_chosen = aria_flag(choice.answer == self._chosen[detail.name]) if do == "detail" else None
            tiles.append(tile(choice, do, f"{detail.name} {choice.answer}", say, bare=True, aria_pressed=is_chosen))
        return tag("div.detail", tag("b", say(f"opponent.detail.{detail.name}")), tiles)
