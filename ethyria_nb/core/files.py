"""Reading and writing users' files."""

from __future__ import annotations

import codecs
import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from .errors import error, quoted
from .limits import FILE_BYTES

FilePath = str | os.PathLike[str]


def as_path(path: object) -> Path:
    text = os.fspath(path) if isinstance(path, str | os.PathLike) else ""
    if not isinstance(text, str) or not text or "\0" in text:
        raise error("not-a-path", value=quoted(path))
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def read_bytes(path: Path, most: int = FILE_BYTES) -> bytes:
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):  # a pipe might never end
            raise error("not-a-path", value=quoted(str(path)))
        with path.open("rb") as file:
            if (size := os.fstat(file.fileno()).st_size) > most:
                raise error("limit-file", path=str(path), most=most // 2**20)
            return file.read(size)
    except OSError as problem:
        raise error("unreadable", path=str(path), cause=problem.strerror) from None


def encoding_of(data: bytes) -> str:
    """Whatever Notepad offers. Damaged UTF-8 must not pass for Windows-1251, so a file that is mostly UTF-8 is that."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(data) >= 4 and 0 in (data[0], data[1]) and data[0] != data[1]:
        return "utf-16-le" if data[0] else "utf-16-be"
    guess = data.decode("utf-8", "replace")
    broken = guess.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(guess) - len(guess.encode("ascii", "ignore")) - broken
    return "cp1251" if broken > sound and not data.startswith(codecs.BOM_UTF8) else "utf-8-sig"


def read_text(path: Path, most: int = FILE_BYTES) -> str:
    data = read_bytes(path, most)
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as problem:
        raise error("not-utf8", path=str(path), offset=problem.start) from None


def write_text(path: Path, text: str) -> None:
    """Write the whole file or leave the old one as it was."""
    target = Path(os.path.realpath(path))  # through a link, not over it
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        if target.exists() and not (target.is_file() or target.is_dir()):  # renaming would destroy a pipe or device
            raise error("not-a-path", value=quoted(str(path)))
        if target.is_file() and not os.access(target, os.W_OK):  # a rename would not ask
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        # A lone surrogate becomes its escape, which JSON reads back.
        with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as problem:
        raise error("unwritable", path=str(path), cause=problem.strerror) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise error("unwritable", path=str(path), cause=problem.strerror) from None


def files_under(folder: Path, *suffixes: str) -> list[Path]:
    """Hidden files and folders, such as Jupyter's checkpoints, and a spreadsheet's lock files are left out."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, n) for n in names if n.lower().endswith(suffixes) and not n.startswith((".", "~$"))]
    return sorted(found)
