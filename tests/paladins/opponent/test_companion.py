"""The opponent beside a real table does what it does in a full game."""

import random

import pytest

from ethyria_nb import EthyriaError
from ethyria_nb.paladins.companion.checklist import checklist
from ethyria_nb.paladins.companion.companion import VARIANT_NAMES, Companion, fresh_start, solo_rules
from ethyria_nb.paladins.model.vocabulary import RIGHT_SIDE
from tests.paladins.opponent.real_table import OPPONENT, Person, any_input, clicks_for, full_game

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
    assert person.clicks <= (160 if difficulty == "incredible" else 150)

    pad = person.rules.score_pad()
    board = pad.read_boards([{}, companion.board()])[1]
    assert pad.tally(board, companion.known.state.orders, OPPONENT).total == game.score(OPPONENT)


@pytest.mark.parametrize(("variant", "difficulty"), LEVELS)
def test_the_real_schemes_may_be_drawn(variant, difficulty):
    assert Checker(*full_game(variant, difficulty, 10), real_schemes=True).play().waiting_for == ""


@pytest.mark.parametrize(
    ("variant", "difficulty", "seed", "most"),
    [
        ("paladins", "hard", 33, 132),
        ("city-of-crowns", "easy", 3, 134),
        ("city-of-crowns", "medium", 45, 154),
        ("city-of-crowns", "hard", 10, 167),
        ("city-of-crowns", "incredible", 0, 159),
    ],
)
def test_the_longest_measured_games_take_no_more_clicks_than_the_manual_says(variant, difficulty, seed, most):
    person = Checker(*full_game(variant, difficulty, seed))
    person.play()
    assert person.clicks <= most


# Games that are told here, with values from the rules


def told(*inputs, variant="paladins", **board):
    """Round 1 with no Workshops but the one for the Order on Convert. `board` corrects figures."""
    game = Companion.begin(fresh_start(solo_rules(variant), 1)._replace(workshops=()))
    corrections = [f"set {name.replace('__', '-')} {value}" for name, value in board.items()]
    for text in ("order-convert", *corrections, *inputs):
        game = game.after(text)
    return game


def by_hand(game, *, real_schemes=True):
    events = game.steps[-1].outcome.events
    lines = checklist(events, game.rules.context.components, game.rules.voice("en"), real_schemes=real_schemes)
    return [(line.rule, line.text) for line in lines if line.by_hand]


def test_the_marker_the_tax_and_each_gain_are_things_to_do():
    assert by_hand(told("turn conspire", "2", marker=4)) == [
        ("P-AI-25", "Put 1 worker [stand-in] from its supply on Conspire"),
        ("P-AI-25", "Give it 2 workers"),
        ("P-AI-25", "Give it the Suspicion card with 2 Tax"),
        ("P-AI-12", "Move its resource marker 2 spaces, to space 1"),
        ("P-AI-13", "Move its attribute marker up: +1 Strength"),
        ("P-TAX-2", "Remove 2 Silver from the Tax supply. If that empties it, hold an Inquisition after this list"),
    ]


def test_a_reshuffle_is_a_thing_to_do_only_with_the_real_schemes():
    shuffle = ("P-AI-23", "Shuffle its Schemes and their discards into one deck")
    assert shuffle in by_hand(told("turn pray"))
    assert shuffle not in by_hand(told("turn pray"), real_schemes=False)


def test_schemes_that_our_mix_lacks_are_followed():
    assert told("turn trade").known.opponent.marker == 1  # P-AI-24
    rested = told("turn rest").known.opponent
    assert (rested.marker, rested.passed) == (4, True)  # P-AI-26: one step, and one for each of three workers


def test_our_deck_gives_each_scheme_once():
    """P-AI-4, P-AI-21. With every other action out of its reach it can only rest, and so never prays."""
    occupied = {f"placed__{action}": 1 for action in (*RIGHT_SIDE, "recruit", "pray", "trade", "conspire")}
    game = told()
    drawn = []
    for _ in range(12):
        for text in (
            "set passed no",
            "set workers 1",
            *(f"set {name.replace('__', '-')} 1" for name in occupied),
            "turn",
        ):
            game = game.after(text)
        drawn += [event.data["card"] for event in game.steps[-1].outcome.events if event.key == "scheme"]
    assert sorted(drawn) == sorted([*RIGHT_SIDE, "order", "order", "order", "recruit", "pray", "conspire"])


def test_nothing_is_asked_about_an_action_that_it_cannot_take():
    game = told("turn attack")  # P-AI-30: Strength 0 reaches no Outsider
    assert game.question.key == "townsfolk"


def test_the_slots_are_named_in_its_order_and_within_its_reach():
    assert told("turn attack", strength=7, marker=3).question.data["places"] == ["3", "4", "1", "2"]  # P-AI-14
    recruiting = told("turn recruit", variant="city-of-crowns", marker=6)
    assert recruiting.question.data["places"] == ["6", "1", "2", "3", "4", "5", "deck"]  # COC-AI-4


def test_a_spot_that_was_yours_is_not_offered_again():
    game = told("turn commission", "1b", "set placed-commission 0", "set workers 3", "turn commission")
    assert game.question.key == "townsfolk"  # Faith 0 reaches only the two spots of region 1


def test_a_card_unlike_any_of_ours_is_taken_as_described():
    game = told("turn muster", "3 faith + 2 provision; occupant worker; diplomacy 3", variant="city-of-crowns")
    opponent = game.known.opponent
    assert (opponent.level("faith"), opponent.level("diplomacy"), opponent.marker) == (4, 6, 4)
    assert opponent.workers("labourer") == 2


def test_each_criminal_on_the_tavern_takes_one_press_until_its_first_turn():
    game = told("tavern 1", "tavern 0")
    assert (len(game.known.opponent.suspicion), game.known.opponent.marker) == (2, 1)  # P-AI-9, P-AI-12
    with pytest.raises(EthyriaError, match="cannot be done"):
        game.after("turn trade").after("tavern 0")


def test_a_reward_that_was_described_is_offered_next_time():
    again = ("set placed-recruit 0", "turn recruit")
    assert "3 faith" not in [each.answer for each in told("turn recruit").question.choices]
    assert "3 faith" in [each.answer for each in told("turn recruit", "3 faith", *again).question.choices]
    visited = told("turn favour", "3 faith + silver", "turn muster", variant="city-of-crowns")
    assert visited.question.rewards[0].answer == "3 faith + silver"


def test_a_people_is_asked_about_only_if_it_scores():
    last_round = told("set round 7", "order-attack", "order-fortify", "set attacked 3", "set passed yes")
    assert last_round.after("score").waiting_for == ""
    card = next(each for each in last_round.table().ours.outsiders.values() if each.scores == "viking")
    asked = last_round.after(f"set converted-1 {card.id}").after("score")
    assert asked.question.data["people"] == "viking"
    assert asked.after("2").board()["viking"] == 2


def test_a_card_may_be_persuaded_to_muster():
    game = told("turn negotiate", "none", "muster", "3 faith", variant="city-of-crowns")
    assert {level.data["attribute"]: level.data["n"] for level in game.question.data["levels"]}["faith"] == 4
    assert game.after("none").question.key == "persuade-next"
    opponent = game.after("; diplomacy 2").known.opponent
    assert (opponent.count("muster"), opponent.placed_on("muster"), opponent.level("diplomacy")) == (1, (), 5)


@pytest.mark.parametrize("variant", VARIANT_NAMES)
def test_no_card_of_ours_is_in_play(variant):
    components = told(variant=variant).table().components
    tables = ("townsfolk", "outsiders", "walls", "suspicion", "favours", "muster", "negotiate", "allies")
    assert not any(getattr(components, name, None) for name in tables)


def test_a_reported_inquisition_gives_it_a_debt_and_halves_its_suspicion():
    opponent = told("inquisition", suspicion=3).known.opponent
    assert (opponent.debts, len(opponent.suspicion)) == (1, 2)  # P-EX-3


def test_an_ally_that_you_have_won_is_not_asked_about():
    board = {"variant": "city-of-crowns", "symbol_military": 2}
    assert told("turn negotiate", "military", **board).question.key == "ally"
    lost = told("set ally-military 1", "turn negotiate", "military", **board)
    assert (lost.question, lost.known.opponent.allies) == (None, ())


def test_a_number_of_the_board_can_be_put_right():
    assert told("turn absolve", jars=1, influence=1).question.key == "townsfolk"
    assert told("turn absolve", jars=1, influence=1, absolve__2=1).known.opponent.count("absolve") == 2
    assert told("turn trade", variant="city-of-crowns", marker__spaces=7, marker=6).known.opponent.marker == 6


def test_every_figure_can_be_set_to_each_of_its_values():
    game = told(
        "turn commission",
        "1b",
        "set round 3",
        "order-muster",
        "4",
        "order-attack",
        variant="city-of-crowns",
        walls=2,
        faith=0,
    )
    for name, figure in game.figures().items():
        for value in list(figure.values)[:: max(1, len(figure.values) // 3)]:
            changed = game.after(f"set {name} {value}")
            if name != "spots":  # with none known, there is nothing to forget
                assert changed.figures()[name].value == value
            changed.board()


def test_undo_takes_back_one_input_at_a_time():
    game = Companion.begin(fresh_start(solo_rules("city-of-crowns"), 1))
    history = []
    chooser = random.Random(1)
    while game.waiting_for:
        history.append(game)
        game = game.after(any_input(game, chooser))
    for earlier in reversed(history):
        game = game.undone()
        assert (game.inputs, game.known, game.question) == (earlier.inputs, earlier.known, earlier.question)
    with pytest.raises(EthyriaError, match="nothing to undo"):
        game.undone()


@pytest.mark.parametrize("text", ["turn", "none; points 9", "2 dragon", "labourer or labourer", "faith; points 1"])
def test_an_answer_that_fits_no_card_is_refused(text):
    with pytest.raises(EthyriaError):
        told("turn recruit", text)
