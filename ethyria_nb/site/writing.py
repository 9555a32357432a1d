"""`ethyria site`: writing the site's folder."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from ethyria_nb.checking import check
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.output import assets
from ethyria_nb.core.storage.exports import SITE_PAGE
from ethyria_nb.core.storage.files import files_under, is_folder, make_folder, read_bytes, write_file
from ethyria_nb.site.additions import Additions
from ethyria_nb.site.archive import archive
from ethyria_nb.site.page import LOCAL_ADDRESS, TRY_LOCALLY, page

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full"

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_OUR_FOLDER = re.compile(r"(kit|pyodide)-[0-9a-f]{12}")
_INDEX = "index.html"


def _pyodide_files(folder: Path) -> dict[str, bytes]:
    for name in _PYODIDE_FILES:
        if not os.path.lexists(folder / name):
            raise error("site-no-pyodide", path=str(folder), file=name, version=PYODIDE_VERSION)
    return {name: read_bytes(folder / name) for name in _PYODIDE_FILES}


def _front_end_files() -> dict[str, bytes]:
    scripts = files_under(assets.FRONT_END, ".js")
    files = {script.relative_to(assets.FRONT_END).as_posix(): read_bytes(script) for script in scripts}
    files["style.css"] = assets.stylesheet().encode() + read_bytes(assets.FRONT_END / "site" / "page.css")
    return files


def _refuse_anothers_folder(site: Path) -> None:
    """Hidden files, such as git's, do not count. Nor do our own folders, which a run that was stopped may leave."""
    if not os.path.lexists(site):
        return
    if not is_folder(site):
        raise error("not-a-folder", path=str(site))
    if (site / _INDEX).is_file() and SITE_PAGE.is_kind_of(site / _INDEX):
        return
    for file in files_under(site):
        if not _OUR_FOLDER.fullmatch(file.relative_to(site).parts[0]):
            raise error("site-not-ours", path=str(site), file=str(file.relative_to(site)))


def _write_folder(site: Path, kind: str, files: Mapping[str, bytes]) -> str:
    """Its name follows from what it holds, so a browser never mixes cached files with newer ones."""
    name = f"{kind}-{sha256(b''.join(files.values())).hexdigest()[:12]}"
    for file, content in files.items():
        make_folder((site / name / file).parent)
        write_file(site / name / file, content, replaces=lambda _: True)
    return name


def write_site(site: Path, additions: Additions, pyodide: Path | None, lang: str | None) -> None:
    """Nothing is written until all has been read, and an earlier site works until the new page is in place."""
    say = Voice((), lang)
    with speaking((), say.lang):
        _refuse_anothers_folder(site)
        runtime = _pyodide_files(pyodide) if pyodide else None
        if additions.paths() and check(additions.paths(), lang):
            raise error("site-unchecked")
        kit_files = {**_front_end_files(), "kit.zip": archive(additions.places(say.lang))}

        kit = _write_folder(site, "kit", kit_files)
        runtime_address = _write_folder(site, "pyodide", runtime) if runtime else PYODIDE_CDN
        SITE_PAGE.write(site / _INDEX, page(kit, runtime_address, lang))
    for earlier in site.iterdir():
        if _OUR_FOLDER.fullmatch(earlier.name) and earlier.name not in (kit, runtime_address):
            shutil.rmtree(earlier, ignore_errors=True)
    print(say("site.written", path=str(site), command=f'{TRY_LOCALLY} --directory "{site}"', address=LOCAL_ADDRESS))
