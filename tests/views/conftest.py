import pytest

import ethyria_nb as eth
from tests.toy import registered
from tests.views.page import SETUP


@pytest.fixture
def game():
    return eth.new_game("dezanno", seed=1, setup=SETUP)


@pytest.fixture
def table(game):
    return eth.Table(game)


@pytest.fixture
def toy():
    """Deals the game with secrets from two hands."""
    with registered():
        yield lambda first="AC", second="BD": eth.new_game("toy", seed=1, setup={"hands": [first, second]})
