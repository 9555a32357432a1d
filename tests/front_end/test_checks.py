"""Users need no Node, and CI does."""

import pytest

import run


@pytest.fixture(autouse=True)
def _no_node(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def test_without_node_the_checks_say_that_they_were_skipped(monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    assert "SKIPPED: the type check and the linter" in run.check_front_end()


def test_in_ci_that_is_a_failure(monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SystemExit, match="failure"):
        run.check_front_end()
