from tests.interface import SNAPSHOT, lines


def test_the_public_interface_is_the_one_in_the_snapshot():
    promised, found = set(SNAPSHOT.read_text(encoding="utf-8").splitlines()), lines()
    assert sorted(promised - found) == [], "These would break programs written for a release."
    assert sorted(found - promised) == [], "These would be public for good. If that is meant: python -m tests.interface"
