"""A turn's first decision, with the expansion's actions and spaces."""

from __future__ import annotations

from collections.abc import Mapping

from ethyria_nb.paladins.crowns.rules.actions.muster import MUSTER
from ethyria_nb.paladins.crowns.rules.actions.negotiate import Negotiate
from ethyria_nb.paladins.crowns.rules.actions.visit import VISITS
from ethyria_nb.paladins.model.vocabulary import ActionName
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.choosing import BOARD_ACTIONS, ChooseAction, openings_of
from ethyria_nb.paladins.rules.actions.favour import FAVOURS

_ACTIONS: Mapping[ActionName, Action] = {**BOARD_ACTIONS, "muster": MUSTER, "negotiate": Negotiate()}


class ChooseCrownsAction(ChooseAction):
    actions = _ACTIONS
    openings = openings_of(_ACTIONS, FAVOURS, VISITS)
