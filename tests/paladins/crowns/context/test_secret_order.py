"""The contract excuses a secret Order that the real box names late, and nothing more."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import check_game
from ethyria_nb.paladins.context.dealer import Dealer
from ethyria_nb.paladins.crowns.context.dealer import CrownsDealer
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from tests.toy import registered


class Indiscreet(CrownsDealer):
    hide_from_rivals = Dealer.hide_from_rivals


class ShowsEverySecret(CityOfCrowns):
    name = "open-crowns"
    dealer_kind = Indiscreet


def test_the_contract_catches_a_secret_order_that_a_rival_can_see():
    with registered(ShowsEverySecret) as name, pytest.raises(AssertionError, match="the real box gives the same facts"):
        check_game(eth.new_game(name, seed=1, players=2), Random(1), longest=5)
