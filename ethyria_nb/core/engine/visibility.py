"""The visibility filter. Whatever shows a game reads it through a `VisibleGame`, which cannot reach a hidden card."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Phrase, capital, phrase
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.step import Question
from ethyria_nb.core.engine.variant import Variant


class Viewpoint(NamedTuple):
    """Who is looking, and in which language."""

    viewer: int | None
    reveal: bool
    lang: str | None
    bots: tuple[int, ...] = ()
    """The seats that a live table marks as bots'."""

    def may_see(self, owner: int | None) -> bool:
        return self.reveal or owner is None or owner == self.viewer


def viewpoint_for(ply: Ply, viewer: object = None, reveal: bool = False, lang: object = None) -> Viewpoint:
    """Check a user's `viewer=`, `reveal=` and `lang=`, and fill in the defaults."""
    players = ply.origin.variant.players
    chosen = language(lang) or ply.origin.lang
    if viewer is None:
        return Viewpoint(1 if players == 1 else None, bool(reveal), chosen)
    with speaking((), chosen):
        return Viewpoint(whole_number(viewer, "viewer", 1, players), bool(reveal), chosen)


def _keeper(ply: Ply, move: Move) -> int | None:
    """The player whose secret it is when this move is made here."""
    if ply.waiting:
        return ply.waiting.question.owner
    return ply.player if ply.origin.variant.is_secret(move) else None


def shown_move(ply: Ply, viewpoint: Viewpoint) -> Move | None:
    """The move that led to a ply, masked if it is somebody else's secret."""
    if ply.parent is None or ply.move is None or viewpoint.may_see(_keeper(ply.parent, ply.move)):
        return ply.move
    return Move(f"{ply.move.verb} ?")


def named_card(ply: Ply, viewpoint: Viewpoint) -> str | None:
    """The card from the real box that this step named, unless it is somebody else's secret."""
    if ply.move and ply.parent and ply.parent.waiting and shown_move(ply, viewpoint) == ply.move:
        return ply.move.args[0]
    return None


def shown_events(ply: Ply, viewpoint: Viewpoint) -> tuple[LoggedEvent, ...]:
    return tuple(event for event in ply.events if viewpoint.may_see(event.seen_by))


class VisibleGame:
    """One ply as it looks from one viewpoint."""

    def __init__(self, ply: Ply, viewpoint: Viewpoint) -> None:
        self.viewpoint = viewpoint
        self.variant: Variant[Any] = ply.origin.variant
        self.say = ply.origin.voice(viewpoint.lang, viewpoint.bots)
        self.state = ply.state if viewpoint.reveal else self.variant.hide(ply.state, viewpoint.viewer)
        self.names = ply.origin.names
        self.step = ply.step
        self.manual = ply.origin.seed is None
        self.over = ply.over
        self.player = ply.player
        self.moves = tuple(move for move in ply.legal_moves() if viewpoint.may_see(_keeper(ply, move)))
        self.events = shown_events(ply, viewpoint)

        self.question: Question | None = None
        if ply.waiting:
            self.question = ply.waiting.question._replace(options=tuple(move.args[0] for move in self.moves))

        self.mover = ply.parent.player if ply.parent else None
        """Who made the last move."""
        self.last_move = shown_move(ply, viewpoint)
        self.named: Phrase | None = None
        """The card that the last step named, in a game from the real box."""
        if ply.parent and ply.parent.waiting and self.last_move:
            card = self.variant._told_apart(self.last_move.args[0])
            self.named = phrase("log.named", what=ply.parent.waiting.question.what, card=card)

    @property
    def asked_spot(self) -> str:
        """Where the card lies that must be named."""
        return self.variant._spot_asked(self.question.what) if self.question else ""

    def winners(self) -> tuple[int, ...]:
        return self.variant.winners(self.state) if self.over else ()

    def won(self) -> bool | None:
        """Whether a solo game was won. None until it ends, and with several players."""
        if not self.over or self.variant.players > 1:
            return None
        return 1 in self.winners()

    def story(self) -> str:
        """What the last step did, in a line."""
        clauses = self.variant.story(self.events, self.mover, self.say)
        if self.named:
            clauses.insert(0, self.say.value(self.named))
        if clauses or self.last_move is None:
            return "; ".join(clauses)
        key = f"move.{self.last_move.verb}"
        if self.say.knows(key):
            return self.say(key, args=self.last_move.args)
        return str(self.last_move)

    def event_text(self, event: LoggedEvent) -> str:
        return self.variant.event_text(event, self.say)

    def told(self, *, cite: bool = False) -> str:
        """The story, with who did it. `cite` adds the first few rules behind it."""
        story = self.story()
        if cite and self.events:
            rules = list(dict.fromkeys(event.rule for event in self.events))
            story += f" ({', '.join(rules[:4])})"
        if story and self.mover is not None and self.variant.players > 1:
            return self.say("ui.player-did", player=self.mover, story=story)
        return capital(story)

    def prompt(self, pick: str = "") -> str:
        """What is asked now. `pick` is the part of a move that has been clicked so far."""
        if pick and (rest := self.variant.prompt_after(pick, self.say)):
            return capital(rest)
        if self.question:
            return capital(self.say("prompt.name", what=self.question.what))
        return capital(self.variant.prompt(self.state, self.say))

    def player_facts(self, player: int) -> dict[str, Any]:
        return {"score": self.variant.score(self.state, player), **self.variant.player_facts(self.state, player)}

    def facts(self) -> Mapping[str, Any]:
        """The table's facts and the viewer's. With several seats, each one's also follow, as in `p2.score`."""
        variant = self.variant
        facts = {"turn": variant.turn(self.state), "player": self.player, "over": self.over, "won": self.won()}
        facts |= variant.facts(self.state)
        facts |= self.player_facts(self.viewpoint.viewer or 1)
        if variant.seats > 1:
            for seat in range(1, variant.seats + 1):
                facts |= {f"p{seat}.{name}": value for name, value in self.player_facts(seat).items()}
        return facts

    def sketch(self) -> str:
        """The position in plain text."""
        heading = self.say("repr.game", variant=self.variant.name, step=self.step)
        lines = [heading, self.variant.sketch(self.state), self.prompt()]
        return "\n".join(line for line in lines if line)
