"""A killed process, a full disk and a read-only folder, each in a real process and with nothing mocked."""

import json
import shutil
import signal
import tempfile
from pathlib import Path

import pytest

import ethyria_nb as eth
from tests.core.storage.large import SAMPLES
from tests.helpers import long_game

KILLS = {
    # The kernel ends the process inside its write, at the file's 2,000th byte.
    "while writing": (
        "signal.signal(signal.SIGXFSZ, signal.SIG_DFL); cap(resource.RLIMIT_CORE, 0); cap(resource.RLIMIT_FSIZE, 2000)",
        "SIGXFSZ",
    ),
    "before renaming": (
        "sys.addaudithook(lambda event, _: event == 'os.rename' and os.kill(os.getpid(), signal.SIGKILL))",
        "SIGKILL",
    ),
}

WRITERS = """
table = eth.Table(long_game(1), autosave="auto.json")
lesson = eth.Lesson("lesson.toml", progress="progress.jsonl")
lesson.hint()
case = lambda answer: eth.Clarification(long_game(1), "Over a city?", answer, refused="take b2", id="city")
old, new = case("No."), case("Never.")
old.save("city.toml")
long_game(1).save("game.json")
eth.save_house_rules("club.toml", {"own-discard": "forbidden"})
files = lambda: {path.name: path.read_text() for path in Path().iterdir()}
before = files()
"""
ATTEMPTS = """
said = [
    refusal(lambda: long_game(2).save("game.json")),
    refusal(lambda: new.save("city.toml")),
    refusal(lambda: eth.save_house_rules("club.toml", {"laden-dwarf": "banked"})),
    refusal(lambda: table.save("auto.json")),
]
table.play("take a3")
lesson.answer("a2 b3 b4 c3")
during = {"said": said + [Shown(lesson).text], "table": Shown(table).text, "before": before, "after": files()}
"""
RECOVERY = """
table.play("take a3")
lesson.restart()
print(json.dumps(during | {"later": Shown(table).text}))
"""
# Root may write anywhere. The saved id stays, so that the process can go back.
AS_USER = "root = not os.geteuid()\nif root: os.setresuid(65534, 65534, 0)\n"
AS_BEFORE = "if root: os.setresuid(0, 0, 0)\n"
MISHAPS = {
    "full disk": ("cap(resource.RLIMIT_FSIZE, 20)", "lift(resource.RLIMIT_FSIZE)", "File too large"),
    "read-only folder": (
        "Path('progress.jsonl').chmod(0o444)\n[Path(n).chmod(0o666) for n in before if 'progress' not in n]\n"
        f"Path().chmod(0o555)\n{AS_USER}",
        f"{AS_BEFORE}Path().chmod(0o755)\nPath('progress.jsonl').chmod(0o644)",
        "Permission denied",
    ),
    "read-only files": (
        f"[Path(n).chmod(0o444) for n in before]\nPath().chmod(0o777)\n{AS_USER}",
        f"{AS_BEFORE}[Path(n).chmod(0o644) for n in before]",
        "Permission denied",
    ),
}


@pytest.fixture
def folder():
    """Unlike pytest's own, it is one that any user can reach."""
    with tempfile.TemporaryDirectory() as name:
        shutil.copy(SAMPLES["lesson"], Path(name, "lesson.toml"))
        yield Path(name)


@pytest.mark.parametrize("moment", KILLS)
def test_a_process_killed_during_a_save_leaves_the_last_good_file(child, tmp_path, moment):
    long_game(3).save(path := tmp_path / "game.json")
    before, (trap, name) = path.read_bytes(), KILLS[moment]
    child(tmp_path, f"game = long_game(200)\n{trap}\ngame.save('game.json')", -signal.Signals[name])
    (draft,) = tmp_path.glob(".*.part")
    assert draft.stat().st_size >= 2000
    assert path.read_bytes() == before
    eth.Table(long_game(0), autosave=path).play("take a3")
    assert eth.load(path) == long_game(4)


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_failed_write_is_told_loses_nothing_and_is_made_good(child, folder, mishap):
    begin, end, cause = MISHAPS[mishap]
    # A rehearsal elsewhere loads every module and catalogue, which another user might not be allowed to read.
    rehearsal = f"os.chdir('rehearsal')\n{WRITERS}{ATTEMPTS}\nos.chdir('../real')"
    for name in ("rehearsal", "real"):
        (folder / name).mkdir()
        shutil.copy(folder / "lesson.toml", folder / name)
    folder.chmod(0o755)
    seen = json.loads(child(folder, "\n".join([rehearsal, WRITERS, begin, ATTEMPTS, end, RECOVERY])))
    assert seen["after"] == seen["before"]
    for message in (*seen["said"], seen["table"]):
        assert "Cannot write" in message
        assert cause in message
    assert "The last change is not saved" in seen["table"]
    assert "not saved" not in seen["later"]
    assert eth.load(folder / "real" / "auto.json") == long_game(3)
    attempts = eth.Lesson(SAMPLES["lesson"], progress=folder / "real" / "progress.jsonl").attempts()
    assert attempts["outcome"].tolist()[-2:] == ["right", "restart"]
