import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Both `~` and a relative path lead into the test's own folder."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path
