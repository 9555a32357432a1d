import pytest
from hypothesis import settings

import ethyria_nb as eth

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    yield
    eth.set_language("en")
