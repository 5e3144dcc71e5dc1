"""Cuts the encoder's 250,000 word pieces down to those that Hearth's languages need."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from sentences import Sentence
from tokenizers import Tokenizer, models, pre_tokenizers

SIZE = 46_000
SPECIAL = 4
UNKNOWN = 3
HAN = "\u4e00-\u9fff"
CHARACTER = re.compile(f"▁?[ -\u024f\u1e00-\u1eff\u2010-\u20bf\u3001-\u301f{HAN}]?")
OUR_LETTERS = re.compile(f"▁?[a-z0-9àáçèéíïñòóúü]+|▁?[{HAN}]{{2}}")


@dataclass(frozen=True)
class Layout:
    """A sentence as one text, with where its parts and spans lie."""

    text: str
    starts: list[int]
    spans: list[tuple[int, int, str]]


def layout_of(sentence: Sentence) -> Layout:
    text, starts, spans = "", [], []
    for part in sentence.parts:
        text += " " if text and sentence.language != "zh" else ""
        starts.append(len(text))
        for piece in part.pieces:
            if piece.role:
                spans.append((len(text), len(text) + len(piece.text), piece.role))
            text += piece.text
    return Layout(text, starts, spans)


def tokenizer_of(pieces: list[tuple[str, float]]) -> Tokenizer:
    tokenizer = Tokenizer(models.Unigram(pieces, UNKNOWN))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    return tokenizer


def cut_vocabulary(path: Path, sentences: Iterable[Sentence]) -> tuple[Tokenizer, list[int]]:
    """The smaller tokenizer, and where each of its pieces was in the whole."""
    pieces = [(text, score) for text, score in json.loads(path.read_text(encoding="utf-8"))["model"]["vocab"]]
    layouts = list(map(layout_of, sentences))
    used: Counter[int] = Counter()
    straddling: set[int] = set()
    for layout, encoded in zip(layouts, tokenizer_of(pieces).encode_batch([each.text for each in layouts]), strict=True):
        used.update(encoded.ids)
        edges = {edge for start, end, _ in layout.spans for edge in (start, end)}
        for number, (start, end) in zip(encoded.ids, encoded.offsets, strict=True):
            # Chinese has no spaces, so a piece can hold the end of a name and the start of the next word.
            if re.search(f"[{HAN}]", pieces[number][0]) and any(start < edge < end for edge in edges):
                straddling.add(number)

    characters = {number for number, (text, _) in enumerate(pieces) if CHARACTER.fullmatch(text) and text == text.lower()}
    kept = {*range(SPECIAL), *characters, *(used.keys() - straddling)}
    # The pieces come commonest first.
    spare = (number for number, (text, _) in enumerate(pieces) if OUR_LETTERS.fullmatch(text) and number not in straddling)
    while len(kept) < SIZE:
        kept.add(next(spare))
    return tokenizer_of([pieces[number] for number in sorted(kept)]), sorted(kept)
