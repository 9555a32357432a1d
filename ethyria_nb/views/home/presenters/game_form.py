"""The choices for a new game."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted
from ethyria_nb.core.base.limits import NAME_LETTERS
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Content, Html, button, join, select, tag
from ethyria_nb.core.engine.mind import BOT_NAMES
from ethyria_nb.core.engine.origins import LARGEST_SEED
from ethyria_nb.core.engine.registry import VariantClass, book, choose_readings, reading_named
from ethyria_nb.core.game import Game, new_game
from ethyria_nb.core.storage.house_rules import HouseRules, kept_house_rules
from ethyria_nb.paladins.cards.saving import owners_cards
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.covers import cover, line_of, title_of
from ethyria_nb.views.base.presenters.parts import alert, aria_flag
from ethyria_nb.views.table.presenters.seats import BotsBySeat


def _choice(label: str, do: str, value: object, *, is_chosen: bool, kind: str = "button") -> Html:
    return button(label, do, value, kind=kind, aria_pressed=aria_flag(is_chosen))


def _section(heading: str, *content: Content) -> Html:
    return tag("section", tag("h3", heading), content)


class GameForm:
    """What is typed stays as it is until the game starts, so a mistake loses nothing."""

    def __init__(
        self, variant: VariantClass, names: dict[int, str], house_rules: Path, *, from_own_box: bool = False
    ) -> None:
        """`names` are by seat. The form changes them in place, so that they last from game to game."""
        self.variant = variant
        self._from_own_box = from_own_box
        self._names = names
        self._players = variant.player_counts[0]
        self._bots: dict[int, str] = {}
        self._difficulty: str | None = None
        self._seed = ""
        self._file = house_rules
        self._kept = HouseRules({}, {})
        self._is_file_damaged = False
        try:
            self._kept = kept_house_rules(house_rules, None).for_game(variant)
        except EthyriaError:
            self._is_file_damaged = True
        self._readings = choose_readings(variant, self._kept.rulings)
        self._numbers = {name: number.printed for name, number in variant._numbers.items()} | self._kept.numbers

    @property
    def _seats(self) -> range:
        return range(1, self._players + 1)

    # The game

    def game(self, lang: str) -> Game:
        options: dict[str, Any] = {**self._numbers, **owners_cards(self._file.parent, self.variant.option_names)}
        return new_game(
            self.variant.name,
            seed=self._read_seed(),
            chance="manual" if self._from_own_box else "seed",
            players=self._players,
            rulings=self._readings,
            difficulty=self._difficulty if self._players == 1 else None,
            names=[self._names.get(seat, "").strip() or None for seat in self._seats],
            lang=lang,
            **options,
        )

    def bots(self) -> BotsBySeat:
        if self._players == 1:
            return {}
        return {seat: bot for seat, bot in self._bots.items() if bot and seat in self._seats}

    def _read_seed(self) -> int | None:
        text = self._seed.strip()
        if not text:
            return None
        if not (text.isascii() and text.isdigit() and len(text) <= len(str(LARGEST_SEED))):
            raise error("home-seed", value=quoted(text))
        return int(text)

    # What it shows

    def page(self, lang: str, message: str) -> dict[str, Html]:
        say = Voice(self.variant.texts, lang)
        about = tag(
            "div.about",
            button(say("home.all-games"), "tab", "real" if self._from_own_box else "play"),
            cover(self.variant),
            tag("h2", title_of(self.variant, lang)),
            tag("p", line_of(self.variant, lang)),
            tag("div.answer", alert(message) or self._about_file(say) or tag("p", say("home.saves-itself"))),
            button(say("home.start"), "start", kind="button.call"),
        )
        return {"about": about, "form": join(self._who_plays(say), self._deal(say), self._house_rules(say))}

    def _who_plays(self, say: Voice) -> Html:
        rows = [self._seat(seat, say) for seat in self._seats]
        if len(self.variant.player_counts) > 1:
            counts = sorted(self.variant.player_counts)
            buttons = [_choice(str(count), "players", count, is_chosen=count == self._players) for count in counts]
            rows.insert(0, tag("div.line", tag("b", say("home.count")), buttons))
        if self._players == 1 and (levels := self.variant._difficulties(say)):
            chosen = self._difficulty or self.variant.read_options(1, {})["difficulty"]
            buttons = [_choice(capital(levels[each]), "difficulty", each, is_chosen=each == chosen) for each in levels]
            rows += [tag("b", say("home.difficulty")), tag("div.line", buttons)]
        return _section(say("home.players"), rows)

    def _seat(self, seat: int, say: Voice) -> Html:
        name = tag(
            "input",
            type="text",
            data_do=f"name-{seat}",
            value=self._names.get(seat, ""),
            maxlength=NAME_LETTERS,
            placeholder=say("home.name-of", player=seat),
            aria_label=say("home.name-of", player=seat),
        )
        if self._players == 1:
            return tag("div.line", name)
        who = {"": say("home.person")} | {bot: say(f"home.bot.{bot}") for bot in BOT_NAMES}
        return tag("div.line", name, select(say("home.played-by"), f"bot-{seat}", who, self._bots.get(seat, "")))

    def _deal(self, say: Voice) -> Html:
        if self._from_own_box:
            return _section(say("home.deal"), tag("p", say("home.real.box-text")))
        fresh = say("home.fresh-deal")
        seed = tag("input", type="text", inputmode="numeric", data_do="seed", value=self._seed, placeholder=fresh)
        line = tag("div.line", tag("label.field", say("home.seed"), seed), tag("small", say("home.seed-text")))
        return _section(say("home.deal"), line)

    def _house_rules(self, say: Voice) -> Html:
        questions = []
        for name, ruling in book(self.variant).rulings.items():
            answers = []
            for reading in ruling.readings:
                words = say(f"ruling.{name}.reading.{reading}")
                is_chosen = reading == self._readings[name]
                answers.append(_choice(words, f"ruling-{name}", reading, is_chosen=is_chosen, kind="reading"))
            questions.append(tag("div.question", tag("b", say(f"ruling.{name}")), answers, role="group"))
        numbers = [self._number_menu(name, say) for name in self._numbers]
        if not questions and not numbers:
            return Html()
        about = tag("small", say("home.house-rules-text")) if questions else None
        return _section(say("home.house-rules"), numbers, about, questions)

    def _number_menu(self, name: str, say: Voice) -> Html:
        number = self.variant._numbers[name]
        values = {str(value): str(value) for value in range(number.low, number.high + 1)}
        values[str(number.printed)] = say("settle.as-printed", n=number.printed)
        return tag("div.line", select(say(f"number.{name}"), f"number-{name}", values, str(self._numbers[name])))

    def _about_file(self, say: Voice) -> Html:
        """It stands by the button, since the house rules themselves may be scrolled out of sight."""
        if any(self._kept):
            return tag("p", tag("b", say("settle.from-file", file=self._file.name)))
        if not self._is_file_damaged:
            return Html()
        try:
            kept_house_rules(self._file, say.lang)  # again, for the cause in the page's language
        except EthyriaError as problem:
            cause = str(problem).replace(str(self._file), self._file.name)
            return alert(say("settle.file-unused", cause=cause))
        return alert(say("settle.file-unused", cause=""))

    # Actions

    def handlers(self) -> Handlers:
        handlers: Handlers = {"players": self._set_players, "difficulty": self._set_difficulty, "seed": self._set_seed}
        for seat in range(1, max(self.variant.player_counts) + 1):
            handlers[f"name-{seat}"] = partial(self._set_name, seat)
            handlers[f"bot-{seat}"] = partial(self._set_bot, seat)
        for name in self._readings:
            handlers[f"ruling-{name}"] = partial(self._set_reading, name)
        for name in self._numbers:
            handlers[f"number-{name}"] = partial(self._set_number, name)
        return handlers

    def _set_number(self, name: str, action: Action) -> None:
        self._numbers[name] = self.variant._numbers[name].read(action.number, name)

    def _set_players(self, action: Action) -> None:
        counts = self.variant.player_counts
        self._players = whole_number(action.number, "players", min(counts), max(counts))

    def _set_difficulty(self, action: Action) -> None:
        self._difficulty = one_of(action.value, "difficulty", self.variant._difficulties(Voice(self.variant.texts)))

    def _set_seed(self, action: Action) -> None:
        self._seed = action.value

    def _set_name(self, seat: int, action: Action) -> None:
        self._names[seat] = action.value

    def _set_bot(self, seat: int, action: Action) -> None:
        self._bots[seat] = action.value and one_of(action.value, "bot", BOT_NAMES)

    def _set_reading(self, ruling: str, action: Action) -> None:
        self._readings[ruling] = reading_named(self.variant, ruling, action.value)
