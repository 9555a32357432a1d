"""The one archive that a site's worker unpacks: the package, the libraries that `Home` uses, and the author's files."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path

from ethyria_nb.core.base.words import LANGUAGES
from ethyria_nb.core.storage.files import files_under, read_bytes
from ethyria_nb.site.additions import Places

_LIBRARIES = {
    "babel": "babel",
    "charset_normalizer": "charset-normalizer",
    "defusedxml": "defusedxml",
    "et_xmlfile": "et-xmlfile",
    "lunr": "lunr",
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
    "openpyxl": "openpyxl",
    "pyrsistent": "pyrsistent",
    "snowballstemmer": "snowballstemmer",
    "tomli_w": "tomli-w",
}
"""Package → distribution. All work as plain Python, so the installed copies serve, and a site is written offline."""
_LICENCE_NAMES = ("LICEN", "COPYING")
_NOT_FOR_THE_PAGE = ("notebooks", "static")


def _package_files(name: str) -> Iterator[tuple[Path, Path]]:
    folder = Path(import_module(name).__path__[0])
    for file in files_under(folder, ".py", ".toml", ".csv", ".json", ".dat"):
        inside = file.relative_to(folder)
        is_other_language = inside.parts[0] == "locale-data" and file.stem not in ("root", *LANGUAGES)
        if not is_other_language and inside.parts[0] not in _NOT_FOR_THE_PAGE:
            yield name / inside, file


def _licences(distribution: str) -> Iterator[tuple[Path, Path]]:
    for file in metadata.files(distribution) or ():
        if file.name.upper().startswith(_LICENCE_NAMES):
            yield Path("licences", distribution, file.name), Path(file.locate())


def archive(additions: Places) -> bytes:
    """The same files give the same bytes, so a visitor's cached copy lasts until something changes."""
    places = dict(additions)
    for package, distribution in {"ethyria_nb": "ethyria-nb", **_LIBRARIES}.items():
        places.update(_package_files(package))
        places.update(_licences(distribution))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as packed:
        for place, file in sorted(places.items()):
            packed.writestr(zipfile.ZipInfo(place.as_posix()), read_bytes(file), zipfile.ZIP_DEFLATED)
    return data.getvalue()
