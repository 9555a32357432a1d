"""The one reader and the one writer of users' files."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.limits import FILE_BYTES

FilePath = str | os.PathLike[str]

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]
_PAUSES_BEFORE_RENAMING_AGAIN = (0.02, 0.05, 0.1, 0.3, 0.5)


def as_path(path: object) -> Path:
    text = os.fspath(path) if isinstance(path, str | os.PathLike) else ""
    if not isinstance(text, str) or not text or "\0" in text:
        raise error("not-a-path", value=quoted(path))
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


@contextmanager
def _failing_as(key: str, path: Path) -> Iterator[None]:
    """Turn the system's complaint into ours, which names the path as it was given."""
    try:
        yield
    except OSError as problem:
        raise error(key, path=str(path), cause=problem.strerror or str(problem)) from None
    except UnicodeEncodeError:  # a name that the file system cannot spell
        raise error("not-a-path", value=quoted(str(path))) from None


def _refuse_pipes_and_devices(path: Path) -> None:
    """Reading one might never end, and renaming over one would destroy it."""
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise error("not-a-path", value=quoted(str(path)))


# Reading


def is_folder(path: Path) -> bool:
    with _failing_as("unreadable", path):
        return path.is_dir()


def changed_at(path: Path) -> datetime:
    with _failing_as("unreadable", path):
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def read_bytes(path: Path, most: int = FILE_BYTES) -> bytes:
    with _failing_as("unreadable", path):
        _refuse_pipes_and_devices(path)
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > most:
                raise error("limit-file", path=str(path), most=round(most / 2**20))
            return file.read(size)


def _decode(data: bytes, path: Path) -> str:
    # What we write is UTF-8, and is not left to a guess: the library takes a note full of arrows for Windows-1252.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")

    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise error("not-text", path=str(path))
    return str(match)


def read_text(path: Path, most: int = FILE_BYTES) -> str:
    """The text of a file as any editor saves it, with `\\n` at the end of each line."""
    return _decode(read_bytes(path, most), path).replace("\r\n", "\n").replace("\r", "\n")


def files_under(folder: Path, *suffixes: str, deep: bool = True) -> list[Path]:
    """Those with one of the suffixes, or all of them. `deep` takes in the folders inside.

    Hidden files and folders, such as Jupyter's checkpoints, and a spreadsheet's lock files are left out.
    """

    def refuse(problem: OSError) -> None:
        raise error("unreadable", path=problem.filename, cause=problem.strerror)

    found = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if deep and not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(path for path in found if not suffixes or path.suffix.lower() in suffixes)


# Writing


def as_bytes(text: str) -> bytes:
    """A lone surrogate becomes its escape, which JSON reads back."""
    return text.encode("utf-8", "backslashreplace")


def write_file(path: Path, content: str | bytes, replaces: Callable[[Path], bool] | None = None) -> None:
    """Write the whole file, or leave the old one as it was.

    A file that is there gives way only if it is empty, or if `replaces` knows it for an earlier one of the same kind.
    """
    with _failing_as("unwritable", path):
        _refuse_pipes_and_devices(path)
        if path.is_file():
            if path.stat().st_size and not (replaces and replaces(path)):
                raise error("other-file", path=str(path))
            if not os.access(path, os.W_OK):  # a rename would not ask
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        data = as_bytes(content) if isinstance(content, str) else content
        _replace(Path(os.path.realpath(path)), data)  # through a link, not over it


def _replace(target: Path, data: bytes) -> None:
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        _write_to_disk(draft, "xb", data)
        with suppress(OSError):  # there may be no old file, and FAT and some shares have no modes
            shutil.copymode(target, draft)
        _rename(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_to_disk(path: Path, mode: str, data: bytes) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while an indexer or a virus scanner has either file open."""
    for pause in _PAUSES_BEFORE_RENAMING_AGAIN:
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(target)


def append_line(path: Path, line: str, heading: str) -> None:
    """Add to a file that several notebooks may share. An empty file gets its `heading` first."""
    data = read_bytes(path) if os.path.lexists(path) else b""
    text = _decode(data, path)
    if as_bytes(text) != data:  # an editor saved it in another encoding, which our line would not match
        write_file(path, text, replaces=lambda _: True)
    lines = [line]
    if not text.strip(" \t\r\n\0\ufeff"):
        lines.insert(0, heading)
    if text and not text.endswith("\n"):
        lines.insert(0, "")
    with _failing_as("unwritable", path):
        _write_to_disk(path, "ab", as_bytes("\n".join(lines) + "\n"))


def numbered(path: Path, number: int) -> Path:
    """`game.json`, `game-2.json` and so on."""
    return path if number == 1 else path.with_stem(f"{path.stem}-{number}")


def claim_file(path: Path, first: int = 1) -> int:
    """Create the first of the `numbered` files that is not there. No other kernel can then take the same one."""
    number = first
    with _failing_as("unwritable", path):
        while True:
            try:
                numbered(path, number).touch(exist_ok=False)
            except FileExistsError:
                number += 1
            else:
                return number


def move_file(path: Path, target: Path) -> None:
    with _failing_as("unwritable", path):
        _rename(path, target)


def make_folder(path: Path) -> None:
    with _failing_as("unwritable", path):
        path.mkdir(parents=True, exist_ok=True)


class FixedPath:
    """A file that stays the same one when the working folder changes."""

    def __init__(self, path: FilePath) -> None:
        self.given = as_path(path)
        with _failing_as("unreadable", self.given):
            self.real = os.path.realpath(self.given)

    def __fspath__(self) -> str:
        """As the user wrote it while that still leads there, so that an error shows what they know."""
        with suppress(OSError):  # the working folder may be gone
            if os.path.realpath(self.given) == self.real:
                return str(self.given)
        return self.real

    def __str__(self) -> str:
        return self.__fspath__()
