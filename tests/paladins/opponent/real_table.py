"""A person at a real table, played by a seeded full game: they read its cards, and answer the companion's questions."""

import random
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import pairwise
from unittest.mock import patch

import ethyria_nb as eth
from ethyria_nb.core.game import ply_of
from ethyria_nb.paladins.companion.companion import Companion, fresh_start
from ethyria_nb.paladins.companion.questions import NONE, colourless, write_description
from ethyria_nb.paladins.companion.steps import _Run
from ethyria_nb.paladins.companion.targets import with_debt
from ethyria_nb.paladins.opponent import gains
from ethyria_nb.paladins.opponent.schemes import EndOpponentTurn
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.views.opponent.presenters.card_form import palette

OPPONENT = 2


@dataclass(eq=False)
class Moment:
    """An event of the full game, or `drain` or `turn-ended`, with the state just after it."""

    key: str
    rule: str
    data: dict
    state: object


def at_random(game, chooser):
    """A player who acts for as long as they can."""
    return chooser.choice([move for move in game.legal_moves() if move != "pass"] or ["pass"])


def full_game(variant, difficulty, seed, rulings=None, player=at_random):
    """A whole solo game, and its moments."""
    moments = []
    log, drain, end_turn = Turn.log, gains.drain_tax, EndOpponentTurn.happen

    def note(turn, key, rule, data):
        state = turn.state.draft()
        state.players = tuple(player.draft() for player in state.players)
        moments.append(Moment(key, rule, data, state))

    def spy_log(turn, event, rule):
        log(turn, event, rule)
        note(turn, event.key, rule, vars(event))

    def spy_drain(turn, amount):
        drain(turn, amount)
        note(turn, "drain", "", {"n": amount, "player": None})

    def spy_end(task, turn):
        end_turn(task, turn)
        note(turn, "turn-ended", "", {"player": None})

    with ExitStack() as spies:
        spies.enter_context(patch.object(Turn, "log", spy_log))
        spies.enter_context(patch.object(gains, "drain_tax", spy_drain))
        spies.enter_context(patch.object(EndOpponentTurn, "happen", spy_end))
        game = eth.new_game(variant, players=1, difficulty=difficulty, seed=seed, rulings=rulings)
        chooser = random.Random(seed)
        while not game.over:
            known = len(moments)
            move = player(game, chooser)
            del moments[known:]  # those of the moves that a bot tried
            game = game.play(move)
    return game, moments


class Person:
    """Follows a full game on a companion, whose own deck is made to give the full game's Schemes.

    `send` makes each input, and `on_step` sees each finished step.
    """

    def __init__(self, game, moments, *, real_schemes=False):
        self.rules = ply_of(game).origin.variant
        self.cards = self.rules.context.components
        self.moments = moments
        self.real_schemes = real_schemes
        drawn = [each.data["action"] for each in moments if each.key == "ai-workshop" and each.state.round == 0]
        self.start = fresh_start(self.rules, 0)._replace(workshops=tuple(f"order-{action}" for action in drawn))
        self.companion = Companion.begin(self.start)
        self.done = 1
        """How many of the companion's steps have been carried out."""
        self.found = []
        """The places where this step's questions led the person."""

    def send(self, text):
        self.companion = self.companion.after(text)

    def on_step(self, moments):
        pass

    def play(self):
        schemes = [self.cards.schemes[each.data["card"]].action for each in self.moments if each.key == "scheme"]
        take_turn = _Run._take_turn

        def stacked(run):
            drawn = len([step for step in self.companion.steps[: run.turn.step._number] if _is_turn(step.command)])
            drawn += max(0, run.turn.step._number - len(self.companion.steps))
            run.state.schemes = run.state.schemes._replace(deck=(schemes[drawn],))
            take_turn(run)

        with patch.object(_Run, "_take_turn", take_turn if self.real_schemes else stacked):
            self._follow()
        return self.companion

    def _follow(self):
        index = 0
        while index < len(self.moments):
            moment = self.moments[index]
            end = index + 1
            if moment.key == "round":
                end = self._after(index, "ai-workers")
                end += self.moments[end].key == "ai-ally-workers"
                self._step("round", self.moments[index:end])
            elif moment.key == "tavern":
                end = self._tavern(index)
            elif moment.key == "scheme":
                end = self._after(index, "turn-ended")
                self._step(self._turn_button(moment), self.moments[index:end])
            elif moment.key == "inquisition":
                end = self._after(index, "refill-tax")
                self._report_inquisition(self.moments[index:end])
            index = end
        self._step("score", self.moments[-1:])

    def _turn_button(self, moment):
        if self.real_schemes:
            return f"turn {self.cards.schemes[moment.data['card']].action}"
        return "pass" if moment.state.player(1).passed else "turn"

    def _report_inquisition(self, moments):
        if _finds_opponent_guilty(moments):
            self._step("inquisition", moments)

    def _after(self, index, key):
        return next(n for n in range(index, len(self.moments)) if self.moments[n].key == key) + 1

    def _tavern(self, index):
        """The player's own Criminals come first, and may bring an Inquisition of their own."""
        end = next(
            n for n in range(index, len(self.moments)) if self.moments[n].key in ("act", "pass", "favour", "visit")
        )
        first = next((n for n in range(index, end) if self.moments[n].rule == "P-AI-9"), end)
        for n in range(index, first):
            if self.moments[n].key == "inquisition":
                self._report_inquisition(self.moments[n : self._after(n, "refill-tax")])
        draws = [
            n for n in range(first, end) if self.moments[n].key == "suspicion" and self.moments[n].rule == "P-AI-9"
        ]
        for start, stop in pairwise([*draws, end]):
            self._step(f"tavern {self.moments[start].data['tax']}", self.moments[start:stop])
        return end

    def _step(self, command, moments):
        self.now, self.found = moments, []
        self.events = self._carry_out(command)
        taken = [event for event in self.events if event.key.startswith("tax-")]
        if (
            taken
            and taken[-1].key == "tax-last"
            and _finds_opponent_guilty(moments[moments.index(self._all("drain")[-1]) :])
        ):
            self.events += self._carry_out("inquisition")
        self.on_step(moments)

    def _carry_out(self, command):
        if self.done == len(self.companion.steps):  # or else it has followed by itself
            self.send(command)
        while question := self.companion.steps[self.done].outcome.question:
            self.send(getattr(self, "_" + question.key.replace("-", "_"))(question, **question.data))
        self.done += 1
        self.step = self.companion.steps[self.done - 1]
        return self.step.outcome.events

    # Looking at the table

    def _all(self, key):
        return [each for each in self.now if each.key == key and each.data["player"] != 1]

    def _told(self, *keys):
        return len([event for event in self.companion.steps[-1].outcome.events if event.key in keys])

    @property
    def _table(self):
        """As the step found it."""
        return self.now[0].state

    def _first_card(self, state, row, places):
        from_the_left = [place for place in row.places if place != "deck"]
        for place in (slot if slot == "deck" else from_the_left[int(slot) - 1] for slot in places):
            if row.card(state, place) != "-":
                self.found.append(place)
                return row.card(state, place)
        return None

    def _order(self, question, n):
        return self.now[-1].state.orders[n - 1]

    def _order_count(self, question, action):
        return str(self.cards.orders[f"order-{action}"].count)

    def _spot(self, question, action):
        yours = self._table.player(1).monks + self._table.player(1).outposts
        return next(choice.answer for choice in question.choices if choice.answer not in yours)

    def _townsfolk(self, question, places):
        row = self.cards.townsfolk_row
        discards = self._all("discard")[self._told("discard") :]
        state = self.now[self.now.index(discards[0]) - 1].state if discards else self.now[-1].state
        card = self._first_card(state, row, places)
        return write_description(colourless(self.cards.townsfolk[card].discard)) if card else NONE

    def _attack(self, question, places):
        card = self._first_card(self._table, self.cards.outsider_row, places)
        return write_description(colourless(self.cards.outsiders[card].attack)) if card else NONE

    def _convert(self, question, places):
        card = self._first_card(self._table, self.cards.outsider_row, places)
        if not card:
            return NONE
        self.outsider = self.cards.outsiders[card]
        return next(
            each.answer for each in question.choices if self.cards.outsiders[each.answer].en == self.outsider.en
        )

    def _convert_strength(self, question, card):
        return str(self.outsider.convert.gains()[0].amount)

    def _favour(self, question, places):
        for place in places:
            if self._table.on_favours[int(place) - 1] == "-":
                self.found.append(place)
                return write_description(colourless(with_debt(self.cards.favours[self._table.favours[int(place) - 1]])))
        return NONE

    def _wall(self, question):
        wall = self.cards.walls[self._table.walls.deck[0]]
        return write_description(colourless(wall.reward), {"strength": wall.strength, "points": wall.points})

    def _suspicion(self, question):
        return str(self._all("suspicion")[self._told("suspicion")].data["tax"])

    def _tax(self, question, n):
        drain = self._all("drain")[self._told("tax-now", "tax-last", "tax-unsuspected") - 1]
        if drain.state.tax:
            return NONE
        verdict = next(each for each in self.now[self.now.index(drain) :] if each.key == "guilty")
        return "more" if verdict.data["n"] > n else "no-more"

    def _people(self, question, people, n):
        return str([self.cards.outsiders[card].people for card in self._table.player(OPPONENT).attacked].count(people))

    def _muster(self, question, levels):
        state = self._table
        reach = {level.data["attribute"]: level.data["n"] for level in levels}
        tops = {n: self.cards.muster[card] for n, card in enumerate(state.muster_tops) if card != "-"}
        stacks = [n for n, card in tops.items() if n != state.diplomat and card.needs <= reach[card.attribute]]
        if not stacks:
            return NONE
        stack = min(stacks, key=lambda n: (-tops[n].needs, list(reach).index(tops[n].attribute), n))
        self.found.append(str(stack + 1))
        occupant = {"-": NONE, "criminal": "criminal"}.get(state.on_muster[stack], "worker")
        details = {"occupant": occupant, "diplomacy": tops[stack].diplomacy}
        return write_description(colourless(tops[stack].reward), details)

    def _visit(self, question, without=None):
        for n, card in enumerate(self._table.muster_tops):
            if card != "-" and self._table.on_muster[n] == "-" and n != without:
                self.found.append(str(n + 1))
                return write_description(colourless(with_debt(self.cards.muster[card])))
        return NONE

    def _visit_blocked(self, question):
        return self._visit(question, self._table.diplomat)

    def _nobles(self):
        row = self.cards.negotiate_row
        cards = {place: row.card(self._table, place) for place in ("3", "2", "1", "deck")}
        return {place: self.cards.negotiate[card] for place, card in cards.items() if card != "-"}

    def _enlist(self, question, levels):
        reach = {level.data["attribute"]: level.data["n"] for level in levels}
        for place, card in self._nobles().items():
            if card.needs <= reach[card.attribute]:
                self.found.append(place)
                return card.symbol
        return NONE

    def _persuade(self, question, n, skipped):
        places = [place for place, card in self._nobles().items() if card.diplomacy <= n]
        if skipped:
            self.found.pop()
        if len(places) <= skipped:
            return NONE
        self.noble = self._nobles()[places[skipped]]
        self.found.append(places[skipped])
        return self.noble.action

    _persuade_next = _persuade

    def _bonus(self, question, action):
        return write_description(self.noble.bonus)

    def _ally(self, question, card):
        if card in self._table.player(1).allies:
            return NONE
        return write_description(colourless(self.cards.allies[card].reward))


def _is_turn(command):
    return command in ("turn", "pass")


def _finds_opponent_guilty(moments):
    return any(each.key == "guilty" and each.data["player"] == OPPONENT for each in moments)


def _icons(gain):
    """An amount that has no icon of its own takes several clicks."""
    if gain in palette("city-of-crowns"):
        return [gain]
    amount, kind = gain.split()
    return [*_icons(f"{int(amount) - 1} {kind}".removeprefix("1 ")), kind]


def clicks_for(companion, text):
    """The clicks on the screen that make an input, each as its action and value."""
    question = companion.question
    if question is None or text in [choice.answer for choice in (*question.choices, *question.rewards)]:
        return [("input", text)]
    clicks = [("other", "")] if len(question.choices) > 1 else []
    reward, _, last = text.partition("; ")
    if reward in [choice.answer for choice in question.rewards]:
        return [*clicks, ("reward", reward), ("described", last)]
    for number, option in enumerate(filter(None, reward.split(" or "))):
        clicks += [("icon", "or")] * bool(number) + [
            ("icon", each) for gain in option.split(" + ") for each in _icons(gain)
        ]
    return [*clicks, ("described", last)]


def any_input(companion, chooser):
    """An input at a table whose cards may show anything."""
    question = companion.question
    if question is None:
        commands = {"turn": ["turn", "turn", "turn", "pass"], "tavern": ["turn", "tavern 0", "tavern 2"]}
        return chooser.choice(commands.get(companion.waiting_for, [companion.waiting_for]))
    if not question.describes_card or (question.choices and chooser.random() < 0.4):
        return chooser.choice(question.choices).answer
    icons = {icon.split()[-1]: icon for icon in palette(companion.rules.name)}
    first, second = chooser.sample(sorted(icons.values()), 2)
    details = [f"{detail.name} {chooser.choice(detail.choices).answer}" for detail in question.details]
    return "; ".join([chooser.choice([first, f"{first} + {second}", f"{first} or {second}"]), *details])
