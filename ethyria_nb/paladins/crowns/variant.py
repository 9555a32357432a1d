"""The variant: the base game with the expansion's parts in place of its own."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from ethyria_nb.paladins.cards.tables import DATA
from ethyria_nb.paladins.crowns.accounting import CrownsAccountant
from ethyria_nb.paladins.crowns.bots import CrownsMind
from ethyria_nb.paladins.crowns.cards import CROWNS_ROW_KINDS
from ethyria_nb.paladins.crowns.context.abilities import CrownsAbilities
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.context.dealer import CrownsDealer
from ethyria_nb.paladins.crowns.drawing.tabletop import CrownsTabletop
from ethyria_nb.paladins.crowns.drills import CROWNS_DRILLS
from ethyria_nb.paladins.crowns.editor import CrownsDraft
from ethyria_nb.paladins.crowns.narration import CrownsFacts, CrownsNames, CrownsNarrator
from ethyria_nb.paladins.crowns.opponent.schemes import CrownsOpponent
from ethyria_nb.paladins.crowns.positions import CrownsReader, CrownsWriter
from ethyria_nb.paladins.crowns.rules.rounds import CrownsRounds
from ethyria_nb.paladins.crowns.rules.scoring import CrownsScorer
from ethyria_nb.paladins.crowns.score_pad import CrownsPad
from ethyria_nb.paladins.variant import Paladins

_TEXTS = Path(__file__).with_name("data")


class CityOfCrowns(Paladins):
    name = "city-of-crowns"
    texts = (
        *Paladins.texts,
        *(_TEXTS / f"{name}.toml" for name in ("words", "table", "rules", "bots", "search", "claims", "drills")),
        _TEXTS / "editor.toml",
    )
    setup_keys = CrownsReader.keys
    drills = CROWNS_DRILLS
    counted = CrownsAccountant.counted
    also_counted = CrownsAccountant.also_counted
    categories = CrownsScorer.categories
    figures: ClassVar[Mapping[str, str]] = dict.fromkeys(CrownsFacts.figures, "int64")

    row_kinds = CROWNS_ROW_KINDS
    sets = (*Paladins.sets, DATA / "crowns")

    components_kind = CrownsComponents
    abilities_kind = CrownsAbilities
    dealer_kind = CrownsDealer
    scorer_kind = CrownsScorer
    rounds_kind = CrownsRounds
    opponent_kind = CrownsOpponent
    reader_kind = CrownsReader
    writer_kind = CrownsWriter
    facts_kind = CrownsFacts
    names_kind = CrownsNames
    narrator_kind = CrownsNarrator
    accountant_kind = CrownsAccountant
    tabletop_kind = CrownsTabletop
    mind_kind = CrownsMind
    pad_kind = CrownsPad
    draft_kind = CrownsDraft
