"""The examples and the docs stay true."""

import doctest
import re
import subprocess
import sys

import pytest

import ethyria_nb as eth
from tests.helpers import ROOT

PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)


def name(path):
    return path.name


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.py")), ids=name)
def test_an_example_runs(path, tmp_path):
    done = subprocess.run([sys.executable, "-X", "utf8", path], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert done.stdout


@pytest.mark.parametrize("path", PAGES, ids=name)
def test_a_pages_code_runs_and_its_links_lead_somewhere(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    text, names = path.read_text(encoding="utf-8"), {"__name__": "page"}
    for block in BLOCK.findall(text):
        if block.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(block, names, path.name, str(path), 0)
            result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test, clear_globs=False)
            assert not result.failed
            names = test.globs
        else:
            exec(block, names)
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (path.parent / target).exists(), target


@pytest.mark.parametrize("public", eth.__all__)
def test_a_public_name_has_a_docstring_whose_examples_hold(public, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    thing = getattr(eth, public)
    assert ">>>" in thing.__doc__
    test = doctest.DocTestParser().get_doctest(thing.__doc__, {"eth": eth, public: thing}, public, None, 0)
    assert not doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test).failed


def test_the_api_reference_lists_every_public_name():
    listed = re.findall(r"^\.\. auto\w+:: (\w+)$", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(eth.__all__)


@pytest.mark.parametrize("page", ["architecture.md", "following-a-move.md", "recipes.md"])
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"`([\w-]+/[\w/.-]*)`", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    folders = [ROOT, ROOT / "ethyria_nb", ROOT / "ethyria_nb" / "paladins"]
    assert named
    assert [path for path in named if not any((folder / path).exists() for folder in folders)] == []


def test_the_lesson_of_the_recipe_opens(tmp_path):
    recipe = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8").partition("## Add a lesson")[2]
    (tmp_path / "elf.toml").write_text(re.search(r"```toml(.*?)```", recipe, re.DOTALL)[1], encoding="utf-8")
    lesson = eth.Lesson(tmp_path / "elf.toml", progress=None)
    lesson.answer(2)
    assert lesson.done
