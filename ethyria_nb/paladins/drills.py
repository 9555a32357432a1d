"""Practice for Paladins."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.model.rewards import Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import RIGHT_SIDE, WORKERS, ActionName, move_of
from ethyria_nb.paladins.opponent.schemes import FALLBACKS, workers_needed
from ethyria_nb.paladins.rules.actions.attack import AttackOutsider

Position = dict[str, Any]

_PALADINS = ("berengier", "gerier", "gerin", "girard", "ivoire", "ivon", "oliver", "otton", "roland", "samson")
"""Those with no stand-in among their values."""


def random_board(rng: Random, highest: int = 4) -> Position:
    levels = {name: rng.randint(0, highest) for name in ("strength", "faith", "influence")}
    return {"paladin": rng.choice(_PALADINS), "silver": rng.randint(0, 3), "provisions": rng.randint(0, 3), **levels}


class OpenActions(DrillKind):
    name = "open-actions"
    rules = ("P-WORK-2", "P-WORK-1", "P-WORK-3", "P-DEV-2", "P-FORT-1", "P-ABS-1", "P-COM-1", "P-GAR-1", "P-CONV-1")
    _page = "p1.commission"

    def position(self, variant: Any, rng: Random) -> Position:
        busy, developed = rng.sample(RIGHT_SIDE, 2)
        board = random_board(rng) | {
            "workers": rng.choices(WORKERS, k=rng.randint(3, 5)),
            "workshops": {developed: rng.choice(["left", "middle"])},
            "walls": rng.randint(0, 4),
            "placed": {busy: [space.replace("any", "labourer") for space in variant.actions[busy].spaces]},
        }
        return {"round": 3, "boards": [board, {}]}

    def ask(self, variant: Any, state: State, question: DrillQuestion) -> bool:
        player = state.player(1)
        moves = variant.legal_moves(state)
        keys = []
        for name in RIGHT_SIDE:
            action = variant.actions[name]
            spot = f"p1.{name}"
            crews = [move.args for move in moves if move.verb == name]
            refusal = action.refuse_terms(variant.context, state, 1, Terms(name))
            if crews:
                rule = "P-DEV-2" if player.workshops_on(name) else "P-WORK-2"
                key = "open"
                question.pick(spot, True, rule, key, action=name, workers=crews[0])
            elif player.placed_on(name):
                key = "occupied"
                question.pick(spot, False, "P-WORK-3", key, action=name)
            elif refusal:
                key = "refused"
                question.pick(spot, False, refusal.rule, key, why=phrase(f"refusal.{refusal.why}", **refusal.data))
            else:
                key = "crew"
                question.pick(spot, False, "P-WORK-2", key, action=name, spaces=action.open_spaces(player))
            keys.append(key)
        return "open" in keys and "crew" in keys


class AttackPrice(DrillKind):
    name = "attack-price"
    rules = ("P-ATT-2", "P-GEN-6", "P-ATT-1")

    def position(self, variant: Any, rng: Random) -> Position:
        """The row's one card is the target."""
        row = ["-"] * len(variant.context.components.outsider_row.places)
        row[rng.randrange(1, len(row))] = "?"
        board = random_board(rng, 6) | {"silver": 6, "workers": "scout labourer fighter"}
        return {"round": 3, "outsiders": row, "boards": [board, {}]}

    def ask(self, variant: Any, state: State, question: DrillQuestion) -> bool:
        context = variant.context
        player = state.player(1)
        attack = AttackOutsider(1, "P-ATT-1", Terms("attack"))
        (place,) = (move.args[0] for move in attack.candidates(context, state))
        region = context.components.regions[place]
        needs = region.strength
        strength = context.abilities.level(player, "strength")
        track = player.level("strength")
        question.about([f"outsiders.{place}"])
        question.note("P-ATT-1", "needs", [f"region.{place}"], n=needs)
        question.note("P-GEN-6", "have", ["p1.paladin"], n=strength, track=track, bonus=strength - track)
        question.count(attack.price(context, player, region).amount, "P-ATT-2", "short", n=needs - strength)
        return bool(track < strength < needs)


class Inquisition(DrillKind):
    name = "inquisition"
    rules = ("P-INQ-2", "P-INQ-1", "P-INQ-5", "P-INQ-3", "P-TAX-2")

    def position(self, variant: Any, rng: Random) -> Position:
        boards: list[Position] = [{"suspicion": rng.randint(0, 4), "workers": "labourer"} for _ in range(4)]
        rng.choice(boards)["hired"] = _conspirators(variant.context.components)[:1]
        rng.choice(boards[1:])["passed"] = True
        return {"round": 4, "tax": 1, "boards": boards}

    def ask(self, variant: Any, state: State, question: DrillQuestion) -> bool:
        held = {seat: len(state.player(seat).suspicion) for seat in state.seats()}
        (plotter,) = (seat for seat in state.seats() if state.player(seat).hired)
        (card,) = state.player(plotter).hired
        question.about(["tax"], player=plotter, card=card)
        left = held | {plotter: max(0, held[plotter] - 1)}
        question.note("P-INQ-1", "conspirator", player=plotter, card=card, before=held[plotter], n=left[plotter])
        most = max(left.values())
        for seat, count in left.items():
            rule, key = "P-INQ-2", ("most" if count == most else "fewer")
            if count == most and state.player(seat).passed:
                rule, key = "P-INQ-5", "passed"
            elif seat == plotter:
                rule = "P-INQ-1"
            question.choice(f"p{seat}", count == most, rule, key, player=seat, n=count, most=most)
        is_tied = list(left.values()).count(most) > 1
        return most > min(left.values()) and held[plotter] > 0 and (is_tied or held[plotter] >= most)


def _conspirators(components: Components) -> list[str]:
    return [card.id for card in components.townsfolk.values() if card.trigger == "inquisition"]


class OpponentAction(DrillKind):
    name = "opponent-action"
    rules = ("P-AI-18", "P-AI-17", "P-AI-16", "P-AI-19", "P-AI-28", "P-AI-29")
    players = 1
    _page = "p2.fortify"

    def position(self, variant: Any, rng: Random) -> Position:
        """The Scheme is the top discard, where it lies once it has been turned over."""
        action = rng.choice(["fortify", "absolve"])
        workshops = rng.randint(0, 2)
        placed = {name: 1 for name in ("recruit", "pray", "trade") if rng.random() < 0.45}
        if rng.random() < 0.15:
            placed[action] = 3 - workshops
        opponent = {
            "workers": rng.randint(1, 3),
            "workshops": {action: workshops},
            "placed": placed,
            "influence": rng.randint(1, 7),
            "walls": rng.randint(1, 3),
            "jars": rng.randint(0, 3),
        }
        board = {"workers": "labourer"}
        return {"round": 5, "board": board, "opponent": opponent, "schemes_discard": f"scheme-{action}"}

    def ask(self, variant: Any, state: State, question: DrillQuestion) -> bool:
        opponent = state.player(OPPONENT)
        wanted: ActionName = variant.context.components.schemes[state.schemes.discard[-1]].action
        question.about([f"p2.{wanted}"], action=wanted)
        is_settled = False
        for name in (wanted, *FALLBACKS):
            needed = workers_needed(opponent, name)
            refusal = variant.opponent.refuse_attempt(state, name, needed)
            if is_settled:
                question.choice(name, False, "P-AI-18", "later")
            elif refusal:
                why = phrase(f"ai-why.{refusal.why}", **refusal.data)
                question.choice(name, False, refusal.rule, "cannot", why=why)
            else:
                is_settled = True
                rule, key = ("P-AI-17", "can") if name == wanted else ("P-AI-18", "first")
                question.choice(name, True, rule, key, n=needed)
        return bool(opponent.workshops_on(wanted) or any(opponent.placed))


class OpponentTarget(DrillKind):
    name = "opponent-target"
    rules = ("P-AI-14", "P-AI-30")
    players = 1
    _page = "outsiders.1"

    def position(self, variant: Any, rng: Random) -> Position:
        row = rng.choices(["?", "-"], [3, 1], k=len(variant.context.components.outsider_row.places))
        opponent = {"workers": 3, "strength": rng.randint(3, 11), "marker": rng.randint(2, 5)}
        return {"round": 5, "outsiders": row, "board": {"workers": "labourer"}, "opponent": opponent}

    def ask(self, variant: Any, state: State, question: DrillQuestion) -> bool:
        context = variant.context
        opponent = state.player(OPPONENT)
        task = AttackOutsider(OPPONENT, "P-AI-30", Terms("attack", free=True))
        cards = task.candidates(context, state)
        in_reach = task.moves(context, state)
        question.note("P-AI-14", "marker", n=opponent.marker + 1)
        for tried, place in enumerate(variant.opponent.targets.order(state, context.components.outsider_row)):
            move = move_of("outsider", place)
            spot = f"outsiders.{place}"
            data = {"place": place, "have": opponent.level("strength")}
            if move in in_reach:
                question.pick(spot, True, "P-AI-14", "taken", **data)
                return tried > 0 and len(in_reach) > 1
            if move in cards:
                question.pick(spot, False, "P-AI-30", "strong", n=context.components.regions[place].strength, **data)
            else:
                question.note("P-AI-14", "empty", **data)
        return False


BASE_DRILLS = (OpenActions(), AttackPrice(), Inquisition(), OpponentAction(), OpponentTarget())
