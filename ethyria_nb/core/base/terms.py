"""Words as a search compares them: with no punctuation, case or endings."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from ethyria_nb.core.base.words import catalogue

_WORD = re.compile(r"[^\W_]+")
_ACCENTS = re.compile("[\u0300-\u0305\u0307-\u036f]")
"""All but the breve of й. So ё is е, and Anséis is Anseis."""
_CYRILLIC = re.compile("[а-я]")
_LONGEST_WORD = 40


def words_in(text: str) -> list[str]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _WORD.findall(unicodedata.normalize("NFC", plain))


@cache
def fillers() -> frozenset[str]:
    """Words such as "the" and "may", which tell no question from another."""
    return frozenset(word for text in catalogue(())["search.fillers"].values() for word in words_in(text))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Its alphabet tells its language, so a question may mix the two."""
    from snowballstemmer import stemmer

    language = "russian" if _CYRILLIC.search(word) else "english"
    return str(stemmer(language).stemWord(word[:_LONGEST_WORD]))
