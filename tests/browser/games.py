"""The games that the browser tests play, mostly as the source of a cell."""

import ethyria_nb as eth
from ethyria_nb.core.output.picture import clicks

# The elf on a3 reaches the forest on c3 through the portal between them.
GAME = 'eth.new_game("dezanno", seed=1, setup={"kingdom": "????/EOF?/?P??/????", "discard": "M"})'
PORTAL = f"table = eth.Table({GAME})\ntable"

# Nodes 1 to 4 are the main line, and node 5 is an alternative to node 4. The cursor is on node 4.
STUDY = """table = eth.Table(eth.new_game("dezanno", seed=5).play("arrange PMOE", "take a3", "draw", "reveal b1"))
table.play("reveal d1", at=3)
table.goto(4)
"""

# Whatever ran would leave a mark on the window, and whatever loaded would ask for a file beside the page.
HOSTILE_NOTE = """**Bold** stays, and so does DEZ-2.

<script>window.ran = true</script><img src="pixel.png" onerror="window.ran = true">
</script><svg onload="window.ran = true"></svg> </textarea><b>raw</b>

[link](javascript:window.ran=true) <javascript:window.ran=true> ![image](pixel.png)"""


def study():
    exec(STUDY, names := {"eth": eth})
    return names["table"]


def assert_inert(note):
    """`note` is the element that shows `HOSTILE_NOTE`."""
    assert note.locator("strong").all_inner_texts() == ["Bold"]
    assert "<script>window.ran = true</script>" in note.inner_text()
    assert note.locator("script, img, svg, b, a").count() == 0
    assert note.page.evaluate("window.ran") is None


def table_of(case):
    return f"table = eth.Table(eth.new_game({case['variant']!r}, setup={case['setup']!r}))\ntable"


def win(table, case, activate):
    """Play a recorded case to its end, calling `activate` with the name of each spot on the way."""
    game = eth.new_game(case["variant"], setup=case["setup"])
    for step in case["steps"]:
        for spot in clicks(game._visible(game.player))[step["move"]]:
            activate(spot)
        game = game.play(step["move"])
        assert table.step == game.step, table.root.inner_text()
