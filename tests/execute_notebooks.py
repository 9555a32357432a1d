"""Run the notebooks and store their outputs, without widget state or anything that varies between runs."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from tests.helpers import ROOT


def execute(path):
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as outer:
        folder = Path(outer, "notebooks")  # one of them looks into the folder above its own
        folder.mkdir()
        shutil.copy(ROOT / "notebooks" / "learn" / "my-lesson.toml", folder)
        NotebookClient(notebook, store_widget_state=False, record_timing=False).execute(cwd=folder)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # Without its kernel a widget shows "model not found", and not the picture stored beside it.
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    notebook.metadata = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or sorted((ROOT / "notebooks").rglob("*.ipynb")):
        print(path.name)
        execute(path)
