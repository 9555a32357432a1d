"""Ranking passages for a question, by the BM25 of the library lunr."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from ethyria_nb.core.base.terms import stem, words_in
from ethyria_nb.study.search.vocabulary import Vocabulary, Word

_MOST_WORDS = 40
_SHORTEST_TYPO = 5
_LIKENESS = 0.8
"""How alike a word must be to a known one, to be taken for a slip of the finger."""
_WEAKEST = 0.3
"""The share of the best score below which a passage is not worth showing."""
P=dict(b=.6,k1=2,head=2,asked=2,mean=1.15,second=.25,pair=.4,cov=.6,topic=.6,root=.5,filler=.6,off=.7,bp=0)


class Passage(NamedTuple):
    """What is searched of one answer, in every language at once."""

    heading: str
    body: str
    weight: float = 1.0
    topic: str = ""
    asked: str = ""

def _root(s): return "~"+s[:4] if s[:1]>"z" else "~"+s[:5]
def _pairs(words):
    keys=[(w.opens or (w.stem,))[0] for w in words if w.stem or w.opens]
    return ["+".join(sorted(p)) for p in pairwise(keys)]

class Index:
    def __init__(self, passages: Sequence[Passage], vocabulary: Vocabulary) -> None:
        from lunr.builder import Builder
        import re
        self._vocabulary = vocabulary
        self._passages = passages
        spellings = set(vocabulary.spellings)
        builder = Builder()
        builder.ref("number")
        builder.field("terms")
        builder.b(P['b'])
        builder.k1(P['k1'])
        def terms_of(text,pairs):
            out=[]
            for part in re.split(r"[,.:;?\n]",text):
                ws=vocabulary.read(words_in(part))
                out+=[t for w in ws for t in w.terms()]+[_root(w.stem) for w in ws if w.stem]
                if pairs and P['pair']: out+=_pairs(ws)
            return out
        for number, passage in enumerate(passages):
            spellings.update(words_in(f"{passage.heading} {passage.body} {passage.asked}"))
            terms = terms_of(passage.heading,1) * P['head'] + terms_of(passage.body,P.get('bp',1))+terms_of(passage.asked,1)*P['asked']
            builder.add({"number": number, "terms": terms or ["="]})
        self._index = builder.build() if passages else None
        self._stems = set(map(stem, spellings))
        self._spellings: dict[str, list[str]] = {}
        self._c={}
        for word in spellings - vocabulary.fillers:
            self._spellings.setdefault(word[0], []).append(word)

    def _corrected(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or word in self._vocabulary.fillers or stem(word) in self._stems:
            return word
        return next(iter(get_close_matches(word, self._spellings.get(word[0], ()), 1, _LIKENESS)), word)

    def _scores(self, term):
        if term not in self._c:
            query = self._index.create_query()
            query.term(term, use_pipeline=False)
            self._c[term]={int(m["ref"]): m["score"] for m in self._index.query(query)}
        return self._c[term]

    def best(self, question: str, most: int) -> list[int]:
        """The numbers of the passages that fit, best first."""
        words = self._vocabulary.read([self._corrected(word) for word in words_in(question)[:_MOST_WORDS]])
        if self._index is None or not words:
            return []
        scores=defaultdict(float); cov=defaultdict(int)
        uniq=list(dict.fromkeys(words))
        content=[w for w in uniq if w.stem]
        for w in uniq:
            per=defaultdict(list)
            ts=[(t,P['mean']) for t in w.opens]
            if w.stem: ts+=[(w.stem,1),(_root(w.stem),P['root'])]
            for t,x in ts:
                for n,s in self._scores(t).items(): per[n].append(s*x)
            for n,l in per.items():
                l.sort(reverse=True)
                scores[n]+=(l[0]+P['second']*sum(l[1:2]))*(1 if w.stem else P['filler'])
            if w.stem:
                for n in set().union(*(self._scores(t) for t in (w.stem,*w.meanings))): cov[n]+=1
        for p in set(_pairs(words)):
            for n,s in self._scores(p).items(): scores[n]+=s*P['pair']
        meanings={m for w in words for m in w.meanings}
        for n in scores:
            p=self._passages[n]
            scores[n]*=p.weight*((cov[n]+1)/(len(content)+1))**P['cov']
            if p.topic and "="+p.topic not in meanings: scores[n]*=P['topic']
            if not p.topic and "=opponent" in meanings: scores[n]*=P.get('off',1)
        if not cov: return []
        ranked = sorted(scores, key=lambda number: (-scores[number], number))[:most]
        return [number for number in ranked if scores[number] >= _WEAKEST * scores[ranked[0]]]
