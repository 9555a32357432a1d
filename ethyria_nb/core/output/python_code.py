"""A line of play as the Python that rebuilds it."""

from __future__ import annotations

from collections.abc import Mapping
from pprint import pformat
from typing import Any

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.engine.history import Ply, first_ply
from ethyria_nb.core.engine.registry import chosen_readings
from ethyria_nb.core.engine.variant import Variant

_WIDTH = 88


def check_reproducible(line: list[Ply]) -> None:
    """A sample, or a record whose shuffles were edited, is not what its seed deals."""
    if line[0].origin.setup is None:
        raise error("mid-turn-sample")
    again = first_ply(line[0].origin)
    for ply in line:
        if ply.move is not None:
            again = again.after(ply.move)
        if again.state != ply.state:
            raise error("not-from-seed", step=ply.step)


def _call(opening: str, arguments: list[str]) -> str:
    """A call on one line if it fits, and else with its arguments wrapped."""
    flat = f"{opening}({', '.join(arguments)})"
    if len(flat) <= _WIDTH and "\n" not in flat:
        return flat
    lines = [""]
    for argument in arguments:
        if lines[-1] and len(lines[-1]) + len(argument) > _WIDTH - 6:
            lines.append("")
        lines[-1] += f" {argument},".replace("\n", "\n        ")
    return "\n".join([f"{opening}(", *(f"   {line}" for line in lines), ")"])


def new_game_call(variant: Variant[Any], options: Mapping[str, Any]) -> str:
    """Every value goes through `repr`, so no text of a user's can become code."""
    keywords = {
        "players": variant.players if len(variant.player_counts) > 1 else None,
        "rulings": chosen_readings(variant) or None,
        **options,
        **variant.plain_options(defaults=False),
    }
    arguments = [repr(variant.name)]
    for name, value in keywords.items():
        if value is not None:
            arguments.append(f"{name}={pformat(value, width=72, sort_dicts=False)}")
    return _call("game = eth.new_game", arguments)


def script(last: Ply) -> str:
    """A cell that rebuilds the game up to this ply."""
    line = last.line()
    check_reproducible(line)
    origin = last.origin
    current = origin.variant._version_for(origin.setup or {}, from_real_box=origin.seed is None)
    if origin.variant.rules_version != current:
        raise error("old-rules", version=origin.variant.rules_version)
    chance = {"chance": "manual"} if origin.seed is None else {"seed": origin.seed}
    options = {**chance, "names": list(origin.names) or None, "setup": origin.setup or None}
    parts = ["import ethyria_nb as eth\n", new_game_call(origin.variant, options)]
    if len(line) > 1:
        parts.append(_call("game = game.play", [repr(str(ply.move)) for ply in line[1:]]))
    return "\n".join([*parts, "game"])
