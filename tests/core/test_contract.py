"""One contract for every registered variant, and proof that it catches a broken one."""

import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import ethyria_nb as eth
from ethyria_nb.core.contract import check_game
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.ethyria.scenarios.dezanno.variant import Dezanno
from tests.helpers import ROOT
from tests.toy import Toy, registered

TABLES = [(name, players) for name, variant in VARIANTS.items() for players in variant.player_counts]


@pytest.mark.parametrize("chance", ["seed", "manual"])
@pytest.mark.parametrize(("name", "players"), TABLES)
# A smaller seed is no simpler game, so shrinking would only take time.
@settings(max_examples=2, phases=[Phase.generate])
@given(data=st.data(), seed=st.integers(0, 2**64 - 1))
def test_a_random_game_keeps_the_contract(name, players, chance, data, seed):
    readings = {ruling: st.sampled_from(entry.readings) for ruling, entry in book(VARIANTS[name]).rulings.items()}
    rulings = data.draw(st.fixed_dictionaries(readings))
    start = eth.new_game(name, seed=seed, players=players, rulings=rulings, chance=chance)
    last = check_game(start, Random(seed))
    assert last.step > 0
    assert last.at(0) == start


PLAY_EVERY_VARIANT = """
import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import wander

for name, variant in VARIANTS.items():
    for players in variant.player_counts:
        for chance in ("seed", "manual"):
            game = wander(eth.new_game(name, seed=7, players=players, chance=chance), 150)
            print(ascii([name, game.at(0).position(), game.moves, game.position(), game.to_svg()]))
"""


def test_a_seed_deals_the_same_game_under_any_hash_seed():
    def games(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PLAY_EVERY_VARIANT], cwd=ROOT, env=env).splitlines()

    first = games("0")
    assert len(first) == 2 * len(TABLES)
    assert first == games("1") == games("4242")


def shown(game, viewer, **reveal):
    return [game.to_svg(viewer, **reveal), game.facts(viewer, **reveal), game.explain("draw", viewer, **reveal)]


def seen(game, viewer):
    with pytest.raises(eth.IllegalMove) as caught:
        game.play("reveal a1")
    tables = [game.log(viewer), game.events(viewer), game.breakdown(viewer)]
    view = game.view(viewer)
    return [
        *(repr(game), game._repr_mimebundle_(), game.kingdom(), game.explain("take a1"), str(caught.value)),
        *(view, repr(view), view.sample(Random(1)).position(), *(table.to_csv() for table in tables)),
        *shown(game, viewer),
    ]


@pytest.mark.parametrize("name", ["ethyria", "dezanno"])
@pytest.mark.parametrize(("corner", "deck"), [("o", "FMH"), ("p", "MHF")], ids=["face-down card", "deck"])
def test_twins_look_alike_until_revealed(name, corner, deck):
    def twin(seed, corner, deck):
        kingdoms = [f"hhee/ePFd/dMGd/{corner}ggm", "fxpo/sFOs/sDGs/xxxp"][: VARIANTS[name].player_counts[0]]
        setup = {"kingdoms": kingdoms, "deck": deck, "discard": "O", "legends": ["three-plains"], "legend_deck": []}
        return eth.new_game(name, seed=seed, setup=setup).play("take c3")

    one, other = twin(1, "p", "FMH"), twin(2, corner, deck)
    for viewer in range(1, one.players + 1):
        assert seen(one, viewer) == seen(other, viewer)
        assert shown(one, viewer, reveal=True) != shown(other, viewer, reveal=True)
    assert str(other.kingdom(reveal=True)).endswith(f"/{corner}ggm")


class AnnouncesHands(Toy):
    def begin(self, state, step):
        state = super().begin(state, step)
        step.tell("show", "TOY-1", cards=state.hands)
        return state


class HidesNothing(Dezanno):
    name = "open-dezanno"

    def hide(self, state, viewer):
        return state


class LosesACard(Toy):
    def play(self, state, move, step):
        return super().play(state, move, step).put("hands", 0, "")


class RefusesAListedMove(Toy):
    def refusal(self, state, move):
        return eth.Refusal("TOY-2")


class PlaysAnUnlistedMove(Toy):
    def refusal(self, state, move):
        return None if move.verb == "bid" else super().refusal(state, move)


@pytest.mark.parametrize(
    ("broken", "promise"),
    [
        (AnnouncesHands, "hidden cards do not show"),
        (HidesNothing, "the real box gives the same|hidden cards do not show"),
        (LosesACard, "pieces are conserved"),
        (PlaysAnUnlistedMove, "is refused with a rule"),
    ],
)
def test_check_variant_names_the_promise_that_a_variant_breaks(broken, promise):
    with registered(broken) as name, pytest.raises(AssertionError, match=promise):
        eth.check_variant(name)


def test_check_variant_catches_a_listed_move_that_is_refused():
    with registered(RefusesAListedMove) as name, pytest.raises(AssertionError, match=r"bid [A-D]"):
        eth.check_variant(name)
