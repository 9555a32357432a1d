"""Imports point toward `core`, and the games know nothing of each other."""

import ast
from importlib.util import resolve_name

import pytest

from tests.helpers import ROOT

PACKAGE = ROOT / "ethyria_nb"
MAY_IMPORT = {
    "core": set(),
    "ethyria": {"core"},
    "paladins": {"core"},
    "study": {"core"},
    "views": {"core", "study", "ethyria", "paladins"},
}


def imports(folder):
    """Every module that a folder's code names, inside functions too."""
    found = set()
    for path in (PACKAGE / folder).rglob("*.py"):
        package = ".".join(path.parent.relative_to(ROOT).parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found |= {(path, alias.name) for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                found |= {(path, f"{module}.{alias.name}") for alias in node.names}
    return found


def test_every_package_has_its_place():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_package_imports_only_those_below_it(folder):
    ours = {name.split(".")[1] for _, name in imports(folder) if name.startswith("ethyria_nb.")}
    assert ours - {folder} <= MAY_IMPORT[folder]


@pytest.mark.parametrize("folder", [name for name in MAY_IMPORT if name != "views"])
def test_only_the_views_import_a_widget_library(folder):
    assert not {name.split(".")[0] for _, name in imports(folder)} & {"anywidget", "ipywidgets", "traitlets"}


def test_the_base_game_of_paladins_does_not_import_its_expansion():
    users = {path.relative_to(PACKAGE / "paladins").parts[0] for path, name in imports("paladins") if ".crowns" in name}
    assert users <= {"crowns", "cards", "__init__.py"}
