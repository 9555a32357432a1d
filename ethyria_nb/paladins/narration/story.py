"""How a game of Paladins reads: its figures, its story and its prompts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any, ClassVar, cast

from ethyria_nb.core.base.words import LANGUAGES, Voice, phrase
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.events import LoggedEvent
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.paladins.cards.schema import Named
from ethyria_nb.paladins.drawing.tabletop import Tabletop
from ethyria_nb.paladins.model.state import OVER, State
from ethyria_nb.paladins.model.vocabulary import INDEX, STRENGTH, WORKERS, Gain
from ethyria_nb.paladins.model.workers import spelt_out

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

_FIGURES = (
    "round",
    "silver",
    "provisions",
    "workers",
    "strength",
    "faith",
    "influence",
    "suspicion",
    "debts",
    "paid_debts",
)
_HEADLINES = {
    *("scheme", "ai-act", "ai-done", "favour", "visit", "paladin", "round", "inquisition", "inquisition-for-cards"),
    *("ai-fallback", "ai-favour", "commission", "garrison", "attack", "convert", "discard"),
    *("guilty", "game-over", "win", "shared-win"),
}
"""All that a log row says of anybody but the mover. `events()` has the rest."""


class Showing(Variant[State]):
    figures: ClassVar[Mapping[str, str]] = dict.fromkeys(_FIGURES, "int64")
    clock = ("round",)
    headlines: ClassVar[frozenset[str]] = frozenset(_HEADLINES)
    tabletop: ClassVar[type[Tabletop]] = Tabletop

    @property
    def _rules(self) -> Paladins:
        return cast("Paladins", self)

    @cached_property
    def words(self) -> Mapping[str, Mapping[str, Any]]:
        """The cards' names, which come from the tables."""
        rules, names = self._rules, dict[str, dict[str, str]]()
        for lang in LANGUAGES:
            say = Voice(self.texts, lang)
            for name, text in self.card_names(say):
                names.setdefault(name, {})[lang] = text
            for row in rules.tables.rows():
                if isinstance(row, Named):
                    names.setdefault(row.id, {})[lang] = getattr(row, lang)
        return names

    def card_names(self, say: Voice) -> Iterator[tuple[str, str]]:
        """For the cards that bear no name."""
        rules = self._rules
        yield from ((name, say("name.order", action=row.action, n=row.count)) for name, row in rules.orders.items())
        yield from ((name, say("name.favour", reward=row.reward)) for name, row in rules.favours.items())
        yield from ((name, say("name.tavern", workers=row.workers)) for name, row in rules.taverns.items())
        yield from ((name, say("name.suspicion", tax=row.tax)) for name, row in rules.suspicion.items())
        yield from ((name, say.word(row.action)) for name, row in rules.schemes.items())
        for name, wall in rules.walls.items():  # all that it shows, or two Walls from a real box would read alike
            shows: list[object] = [Gain(STRENGTH, int(wall.strength), "strength" in wall.stand_in)]
            shows += [wall.reward] if wall.reward.options else []
            shows += [phrase("name.points", n=wall.points)] if wall.points else []
            yield name, say("name.wall", id=name, reward=shows)
        yield from ((f"player-{seat}", say("who.player", player=seat)) for seat in range(1, self.players + 1))

    def facts(self, state: State) -> dict[str, Any]:
        rules = self._rules
        return {
            "round": state.round,
            "phase": state.phase,
            "decision": state.queue[0].kind if state.queue else "",
            "start_player": state.start,
            "tax": state.tax,
            **{f"order.{n}": card for n, card in enumerate(state.orders, 1)},
            **{f"favour.{n}": card for n, card in enumerate(state.favours, 1)},
            **{f"tavern.{n}": card for n, card in enumerate(state.taverns.row, 1)},
            **{f"{row.name}.{place}": row.card(state, place) for row in rules.card_rows for place in row.places},
        }

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        rules, p = self._rules, state.players[player - 1]
        return {
            "silver": p.silver,
            "provisions": p.provisions,
            "workers": sum(p.pool),
            **{f"workers.{name}": p.pool[INDEX[name]] for name in WORKERS},
            **{name: p.levels[INDEX[name]] for name in rules.attributes},
            "suspicion": len(p.suspicion),
            "debts": p.debts,
            "paid_debts": p.paid_debts,
            **{name: rules.count(p, name) for name in ("develop", *rules.right_side)},
            **{f"workshops.{name}": p.shops[INDEX[name]].bit_count() for name in rules.right_side},
            "occupied": " ".join(name for name in rules.actions if p.placed[INDEX[name]]),
            "hired": " ".join(p.hired),
            "paladin": p.paladin,
            "hand": " ".join(p.retinue.hand),
            "passed": p.passed,
            **({"marker": p.marker + 1} if player == rules.robot else {}),
        }

    def who(self, seat: int, say: Voice) -> str:
        return say("who.opponent") if seat == self._rules.robot else say("who.player", player=seat)

    def event_text(self, event: LoggedEvent, say: Voice) -> str:
        text, seat = super().event_text(event, say), event[2]["player"]
        return f"{self.who(seat, say)} {text}" if seat else text

    def story(self, events: Sequence[LoggedEvent], mover: int | None, say: Voice) -> list[str]:
        """The mover's doings in full, and the headlines of what followed."""
        in_full = [mover] if mover else range(1, self.players + 1)
        told, falling_back = [], False
        for event in events:  # why the Scheme failed is a headline, and why each fallback did is not
            falling_back = event[0] == "ai-fallback" or (falling_back and event[0] != "scheme")
            if (
                event[0] in self.headlines
                or event[2]["player"] in in_full
                or (event[0] == "ai-cannot" and not falling_back)
            ):
                told.append(event)
        parts: list[str] = []
        for seat, own in groupby(told, key=lambda event: event[2]["player"]):
            lines: list[str] = []
            for name, alike in groupby(own, key=lambda event: event[0]):
                if name == "gain":
                    lines.append(say("event.gain", what=[event[2]["what"] for event in alike]))
                elif name.startswith("ai-"):
                    lines += [f"{Variant.event_text(self, event, say)} ({event[1]})" for event in alike]
                else:
                    lines += [Variant.event_text(self, event, say) for event in alike]
            if seat and (parts or seat != mover):
                lines[0] = f"{self.who(seat, say)} {lines[0]}"
            parts += lines
        return parts

    def prompt(self, state: State, say: Voice) -> str:
        rules = self._rules
        if state.phase == OVER:
            winners, scores = self.winners(state), [self.score(state, seat) for seat in range(1, self.seats + 1)]
            key = "shared" if len(winners) > 1 else "tie-break" if scores.count(max(scores)) > 1 else "winner"
            names = [self.who(seat, say) for seat in winners]
            return say(f"result.{key}", who=names, scores=" : ".join(say.value(score, "") for score in scores))
        task = state.queue[0]
        ask = say.value(rules.menus[task.kind].ask(state, task), "")
        return say("prompt.player", player=task.seat, what=ask) if self.players > 1 else f"{ask}."

    def prompt_after(self, pick: str, say: Voice) -> str | None:
        return self.tabletop.prompt_after(pick, say)

    def draw(self, state: State, canvas: Canvas) -> None:
        self.tabletop(self._rules, state, canvas).draw()

    def sketch(self, state: State) -> str:
        rules = self._rules
        lines = [f"round {state.round}, tax {state.tax}, orders {' '.join(state.orders)}"]
        lines += [f"{row.name} {' '.join(row.pile(state).row)}" for row in rules.card_rows]
        for seat, p in enumerate(state.players, 1):
            facts = self.player_facts(state, seat)
            figures = ", ".join(f"{name} {facts[name]}" for name in self.figures if name in facts and name != "workers")
            crew = " ".join(spelt_out(p.pool)) if seat != rules.robot else p.pool[0]
            lines.append(f"{seat}: {figures}; workers {crew or 0}")
        return "\n".join(lines)
