"""The opponent beside a real table does what it does in a full game."""

import pytest

from tests.paladins.opponent.real_table import OPPONENT, Person, clicks_for, full_game

LEVELS = [
    *(("paladins", level) for level in ("easy", "standard", "hard")),
    *(("city-of-crowns", level) for level in ("easy", "medium", "hard", "incredible")),
]
OTHER_READINGS = {
    "paladins": {"opponent-orders": "any-order"},
    "city-of-crowns": {"opponent-orders": "any-order", "diplomat-space": "blocked"},
}
PLACES = ("ai-aim", "ai-favour", "ai-visit", "muster", "ai-enlist", "ai-persuade")
DEEDS = {
    "ai-act": ("action", "n"),
    "ai-workshop": ("action",),
    "ai-workers": ("n",),
    "marker": ("n", "space"),
    "commission": ("spot",),
    "garrison": ("spot",),
    "fortify": ("n", "points"),
    "suspicion": ("tax",),
    "remove-suspicion": ("n",),
    "persuade": ("action",),
    "ally": ("card",),
    "ai-cannot": ("action",),
    **dict.fromkeys(("attack", "convert", "discard", "favour", "visit", "muster", "enlist", "ai-clear"), ()),
    **dict.fromkeys(("pay-debt", "destroy-debt", "debt", "guilty", "lap", "ai-fallback", "shuffle-schemes"), ()),
}


def deeds(events):
    """What the opponent did. A reported Inquisition comes last, so its part is told apart."""
    done = [
        (event.rule.startswith("P-INQ"), event.key, event.rule, *(event.data[name] for name in DEEDS[event.key]))
        for event in events
        if event.key in DEEDS and event.data["player"] != 1 and event.rule != "P-AI-21"
    ]
    return sorted(done, key=lambda deed: deed[0])


def figures(player, cards):
    names = [cards.outsiders[card].en for card in player.converted]
    counts = [player.count(action) for action in cards.right_side]
    tracks = (player.levels, player.attribute_order, player.marker)
    board = (player.pool, player.placed, player.workshops, player.passed, player.monks, player.outposts)
    held = (len(player.suspicion), player.debts, player.paid_debts, getattr(player, "allies", ()))
    return names, counts, tracks, board, held


class Checker(Person):
    clicks = 0

    def send(self, text):
        self.clicks += len(clicks_for(self.companion, text))
        super().send(text)

    def on_step(self, moments):
        if not moments:
            return
        assert deeds(self.events) == deeds(moments)
        assert self.found == [
            str(each.data["place"]) for each in moments if each.key in PLACES and each.data["player"] == 2
        ]
        assert figures(self.step.outcome.known.opponent, self.cards) == figures(
            moments[-1].state.player(OPPONENT), self.cards
        )
        taken = [event.data["n"] for event in self.events if event.key.startswith("tax-")]
        assert taken == [each.data["n"] for each in moments if each.key == "drain"]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("variant", "difficulty"), LEVELS)
def test_both_do_the_same_on_every_turn(variant, difficulty, seed):
    game, moments = full_game(variant, difficulty, seed, OTHER_READINGS[variant] if seed % 3 == 2 else None)
    person = Checker(game, moments)
    companion = person.play()
    assert companion.waiting_for == ""
    assert person.clicks <= 150

    pad = person.rules.score_pad()
    board = pad.read_boards([{}, companion.board()])[1]
    assert pad.tally(board, companion.known.state.orders, OPPONENT).total == game.score(OPPONENT)
