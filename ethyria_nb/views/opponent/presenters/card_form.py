"""Describing a real card icon by icon, when it is none of the answers on offer."""

from __future__ import annotations

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.paladins.companion.questions import (
    OR,
    Question,
    as_shown,
    read_reward,
    reward_choice,
    signs_of,
    write_description,
)
from ethyria_nb.paladins.model.rewards import Gain, Reward
from ethyria_nb.views.opponent.presenters.signs import signs, tile, words_for

_BASE_ICONS = (
    *("labourer", "2 labourer", "3 labourer", "criminal", "silver", "2 silver", "3 silver"),
    *("provision", "2 provision", "3 provision", "tax", "2 tax", "remove-suspicion", "2 remove-suspicion"),
    *("strength", "faith", "influence", "debt", "pay-debt", "destroy-debt", "pray", "free-recruit", "develop"),
)
_CROWNS_ICONS = ("diplomacy", "free-discard", "dismiss", "move-workshop", "pass")


def palette(variant: str) -> tuple[str, ...]:
    return _BASE_ICONS if variant == "paladins" else (*_BASE_ICONS, *_CROWNS_ICONS)


class CardForm:
    """The reward's icons are pressed one by one. One more press gives all the card's details, and finishes."""

    def __init__(self, question: Question, variant: str) -> None:
        self._palette = palette(variant)
        self._question = question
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

    def take_reward(self, text: str) -> None:
        if text not in [choice.answer for choice in self._question.rewards]:
            raise error("bad-action")
        self._clicked = text.replace(f" {OR} ", f" + {OR} + ").split(" + ")

    def answer(self, details: str) -> str:
        return "; ".join([write_description(self._reward(self._clicked)), *filter(None, [details])])

    def markup(self, others: list[Html], say: Voice) -> Html:
        """`others` are the question's own buttons, which share a line with the whole rewards."""
        do = "reward" if self._question.details else "input"
        has_begun = bool(self._clicked)
        whole = [tile(each, do, each.answer, say, bare=True, disabled=has_begun) for each in self._question.rewards]
        icons = [tile(reward_choice(read_reward(text)), "icon", text, say, bare=True) for text in self._palette]
        return join(
            tag("div.line.whole", others, whole),
            self._so_far(say),
            tag("div.tiles.palette", icons),
            self._endings(say),
        )

    def _so_far(self, say: Voice) -> Html:
        if not self._clicked:
            return tag("div.so-far", tag("small", say("opponent.click-icons")))
        reward = as_shown(self._reward(self._clicked))
        is_branching = self._clicked[-1] == OR
        words = capital(say.value(reward)) + (f" {say.word(OR)} …" if is_branching else "")
        branch = button(say.word(OR), "icon", OR, disabled=is_branching)
        erase = button(say("opponent.erase"), "erase")
        return tag("div.so-far", signs(signs_of(reward)), tag("span", words), branch, erase)

    def _endings(self, say: Voice) -> Html:
        """A card has no details or two. Each value of the first heads a group of buttons for the second."""
        if not self._question.details:
            return button(say("opponent.described"), "described", "", kind="button.call")
        first, second = self._question.details
        groups = []
        for head in first.choices:
            tiles = []
            for choice in second.choices:
                value = f"{first.name} {head.answer}; {second.name} {choice.answer}"
                tiles.append(tile(choice, "described", value, say, bare=True))
            words = words_for(head, say)
            groups.append(tag("div", tag("small", words), tag("div", tiles), role="group", aria_label=words))
        return tag("div.endings", tag("b", say(f"opponent.finish.{self._question.key}")), groups)
