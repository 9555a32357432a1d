"""The fields of one board, whether a player's or the solo opponent's."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.editing import Count, Draft, Field, Heap, Line, Menu, Section, yes_or_no
from ethyria_nb.paladins.editor.form import Form
from ethyria_nb.paladins.model.crews import LARGEST_CREW
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, HIGHEST_LEVEL, SIDES, WORKERS, ActionName
from ethyria_nb.paladins.model.workers import fits
from ethyria_nb.paladins.positions.lists import LARGEST_COUNT
from ethyria_nb.paladins.rules.actions.action import Action

_WORKSHOP = "workshop"
_SPACES = (*SIDES, "right")


@dataclass(frozen=True)
class BoardForm(Form):
    actions: Mapping[ActionName, Action]
    has_chosen_paladin: bool
    has_hand: bool
    least_developed: int
    """Each Workshop on an action was developed."""

    @property
    def is_opponent(self) -> bool:
        return self.seat == self.context.seats.opponent

    def sections(self) -> dict[str, Callable[[], Section]]:
        sections: dict[str, Callable[[], Section]] = {
            "figures": self._opponents_figures if self.is_opponent else self._figures,
            "cards": self._cards,
            "pieces": self._pieces,
            "actions": self._actions,
        }
        if not self.is_opponent:
            sections["paladins"] = self._paladins
        return sections

    def _in_use(self, kind: str) -> list[str]:
        """Until a Paladin is chosen, the `?` that keeps its place is no card."""
        in_use = super()._in_use(kind)
        if kind == "paladins" and not self.has_chosen_paladin:
            in_use.remove(UNKNOWN)
        return in_use

    def counter(self, key: str, high: int = LARGEST_COUNT) -> Count:
        return self.count(key, self.say(f"counter.{key}"), 0, high)

    def _most(self, action: ActionName) -> int:
        uses = self.context.components.uses
        return len(uses[action]) if action in uses else LARGEST_COUNT

    # Figures

    def _common_figures(self) -> list[Field]:
        fields: list[Field] = [self.counter(name, HIGHEST_LEVEL) for name in self.context.components.attributes]
        return [*fields, self.counter("debts"), self.counter("paid_debts")]

    def _passed(self) -> Menu:
        label = self.say("editor.passed")
        return yes_or_no(
            "passed", label, bool(self.number("passed")), lambda has: self.changed("passed", has), self.say
        )

    def _figures(self) -> list[Field]:
        developed = self.count("developed", self.say("counter.develop"), self.least_developed, self._most("develop"))
        return [
            *self._common_figures(),
            self.counter("silver"),
            self.counter("provisions"),
            developed,
            self._passed(),
            *map(self._workers_in_hand, WORKERS),
        ]

    def _workers_in_hand(self, worker: str) -> Count:
        workers = self.words("workers")
        others = tuple(other for other in workers if other != worker)
        label = capital(self.say("editor.in-hand", workers=self.say(f"table.pool.{worker}")))
        most = LARGEST_COUNT - len(others)
        return Count(
            worker, label, workers.count(worker), 0, most, lambda n: self.changed("workers", others + (worker,) * n)
        )

    def _opponents_figures(self) -> list[Field]:
        say = self.say
        return [
            *self._common_figures(),
            self.count("workers", say("editor.in-hand", workers=say("table.workers"))),
            self.count("marker", say("table.icon.marker"), 1, int(self.context.components.marker_spaces)),
            self._passed(),
            *map(self._place_in_stack, range(len(self.words("stack")))),
        ]

    def _place_in_stack(self, index: int) -> Menu:
        """The attribute that is chosen changes places with the one that was here."""
        stack = self.words("stack")
        options = {str(name): capital(self.say.word(name)) for name in self.context.components.attributes}

        def change(chosen: str) -> Draft:
            swapped = replace_at(stack, stack.index(chosen), stack[index])
            return self.changed("stack", replace_at(swapped, index, chosen))

        label = self.say("editor.moved-last" if index == len(stack) - 1 else "editor.moved", place=index + 1)
        return Menu(f"stack.{index}", label, stack[index], options, change)

    # Cards and pieces

    def _gained_by(self, key: str, action: ActionName) -> Heap:
        return self.heap(key, self.say(f"counter.{action}"), self._most(action))

    def _cards(self) -> Section:
        hired = [] if self.is_opponent else [self.heap("hired", self.say("counter.townsfolk"))]
        return [
            *hired,
            self._gained_by("attacked", "attack"),
            self._gained_by("converted", "convert"),
            self._gained_by("walls", "fortify"),
            self.heap("suspicion", self.say("counter.suspicion")),
        ]

    def _pieces(self) -> Section:
        """The opponent's Jars cover no bonuses, so they are only counted."""
        jars: Field
        if self.is_opponent:
            jars = self.count("jars", self.say("counter.absolve"), 0, self._most("absolve"))
        else:
            jars = self._gained_by("jars", "absolve")
        return [self._gained_by("monks", "commission"), self._gained_by("outposts", "garrison"), jars]

    def _paladins(self) -> Section:
        say = self.say
        fields: list[Field] = []
        if self.has_chosen_paladin:
            fields.append(self.one_card("paladin", say("editor.paladins.paladin")))
        fates = self.context.components.paladin_fates
        if self.has_hand:
            fields.append(self.heap("hand", say("editor.paladins.hand"), len(fates)))
        piles = ["played", *(fate for fate in fates if fate != "paladin")]
        return [*fields, *(self.heap(pile, say(f"editor.paladins.{pile}")) for pile in piles)]

    # Workers and Workshops on the actions

    def _actions(self) -> Section:
        spaces_of = self._opponents_spaces if self.is_opponent else self._players_spaces
        lines = [Line(capital(self.say.word(name)), spaces_of(name)) for name in self.context.components.actions]
        return [self.say("editor.opponents-spaces" if self.is_opponent else "editor.spaces"), *lines]

    def _sides_of(self, action: ActionName) -> tuple[str, ...]:
        return SIDES if action in self.context.components.right_side else ()

    def _workshops_with(self, action: ActionName, side: str, *, is_there: bool) -> tuple[str, ...]:
        others = set(self.words(f"workshops.{action}")) - {side}
        return tuple(each for each in SIDES if each in others or (each == side and is_there))

    def _players_spaces(self, action: ActionName) -> list[Field]:
        return [self._players_space(action, index) for index in range(len(self.actions[action].spaces))]

    def _players_space(self, action: ActionName, index: int) -> Menu:
        """It holds a worker that fits it, a Workshop, or nothing."""
        spaces = self.actions[action].spaces
        placed = self.words(f"placed.{action}")
        placed += (GAP,) * (len(spaces) - len(placed))
        side = _SPACES[index]
        options = self.worker_options(worker for worker in WORKERS if fits(worker, spaces[index]))
        value = placed[index]
        if side in self._sides_of(action):
            options[_WORKSHOP] = self.say("editor.workshop")
            if side in self.words(f"workshops.{action}"):
                value = _WORKSHOP

        def change(chosen: str) -> Draft:
            workers = replace_at(placed, index, GAP if chosen == _WORKSHOP else chosen)
            while workers[-1:] == (GAP,) and (set(workers) == {GAP} or not self._sides_of(action)):
                workers = workers[:-1]  # only a right-side action keeps its empty spaces
            entries = self.entries.put(self.seat, f"placed.{action}", workers)
            workshops = self._workshops_with(action, side, is_there=chosen == _WORKSHOP)
            return self.make_draft(entries.put(self.seat, f"workshops.{action}", workshops))

        return Menu(f"{action}.{index}", self.say("editor.space", place=index + 1), value, options, change)

    def _opponents_spaces(self, action: ActionName) -> list[Field]:
        workers = self.count(f"placed.{action}", self.say("table.workers"), 0, LARGEST_CREW)
        return [workers, *(self._opponents_workshop(action, side) for side in self._sides_of(action))]

    def _opponents_workshop(self, action: ActionName, side: str) -> Menu:
        key = f"workshops.{action}"
        options = self.worker_options(()) | {_WORKSHOP: self.say("editor.workshop")}
        index = _SPACES.index(side)

        def change(chosen: str) -> Draft:
            return self.changed(key, self._workshops_with(action, side, is_there=chosen == _WORKSHOP))

        value = _WORKSHOP if side in self.words(key) else GAP
        return Menu(f"{action}.{index}", self.say("editor.space", place=index + 1), value, options, change)
