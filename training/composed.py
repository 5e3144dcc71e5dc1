"""Builds messages as they really come out of plain ones: with background, with a slip taken back, or as an echo."""

from collections import defaultdict
from dataclasses import replace

from labels import mood_of
from sentences import Part, Piece, Sentence
from variety import NEVER_JOINED, OWN_WORDS, Variety

CORRECTIONS: dict[str, list[str]] = {
    "en": [", no wait ", ", sorry ", ", no ", " no sorry ", ", i mean ", "... actually ", ", hmm no, ", " sorry i meant "],
    "es": [", no, ", ", perdón, ", ", digo ", ", no espera, ", ", mejor "],
    "ca": [", no, ", ", perdó, ", ", vull dir ", ", ai no, ", ", millor "],
    "vi": [", à không, ", " à nhầm ", ", ý là "],
    "zh": [",不对,是", ",哦不,", ",说错了,"],
}
# What stands before and after the one thing that an echo names.
ECHOES: dict[str, list[tuple[str, str]]] = {
    "en": [("and ", ""), ("and the ", ""), ("", " too"), ("", " as well"), ("also ", ""), ("same for ", ""), ("oh and ", "")],
    "es": [("y ", ""), ("", " también"), ("lo mismo con ", "")],
    "ca": [("i ", ""), ("", " també"), ("el mateix amb ", "")],
    "vi": [("còn ", ""), ("", " nữa"), ("cả ", " nữa")],
    "zh": [("还有", ""), ("", "也是")],
}
ASKED_ECHOES: dict[str, list[tuple[str, str]]] = {
    "en": [("and ", "?"), ("and ", ""), ("what about ", ""), ("how about ", "?"), ("", "?")],
    "es": [("¿y ", "?"), ("y ", "")],
    "ca": [("i ", "?"), ("i ", "")],
    "vi": [("còn ", " thì sao"), ("còn ", "?")],
    "zh": [("", "呢"), ("那", "呢?")],
}
# The role that an echo of each action fills anew.
ECHOED: dict[str, str] = {
    **dict.fromkeys("shopping_add shopping_tick shopping_untick shopping_remove chores_done chores_skip".split(), "what"),
    **dict.fromkeys("chores_delete calendar_delete chores_history recipes_safe".split(), "what"),
    **dict.fromkeys("menu_show calendar_list calendar_free chores_list".split(), "when"),
    **dict.fromkeys("members_list members_allergy".split(), "who"),
}


class Composer:
    def __init__(self, sentences: list[Sentence], variety: Variety) -> None:
        self.variety = variety
        self.random = variety.random
        self.remarks: dict[str, list[str]] = defaultdict(list)
        self.requests: list[Sentence] = []
        for sentence in sentences:
            [part, *others] = sentence.parts
            text = "".join(piece.text for piece in part.pieces)
            if others or sentence.previous != "none" or len(text) > (22 if sentence.language == "zh" else 64):
                continue
            if part.actions == ("remark",):
                self.remarks[sentence.language].append(text.rstrip(".!。"))
            elif part.actions[0] not in NEVER_JOINED | OWN_WORDS:
                self.requests.append(sentence)
        self.echoed = [each for each in self.requests if each.parts[0].actions[0] in ECHOED]
        self.naming = [each for each in self.requests if self.things_in(each.parts[0])]

    @staticmethod
    def things_in(part: Part) -> list[int]:
        """The places of the spans that could be a slip."""
        if any(piece.role == "wrong" for piece in part.pieces):
            return []
        return [place for place, piece in enumerate(part.pieces) if piece.role in ("what", "who")]

    def filler(self, language: str, part: Part, role: str) -> str:
        return self.random.choice(self.variety.fillers[self.variety.kind_of(language, part, role)] or ["-"])

    def with_remark(self) -> Sentence:
        """A remark names foods, people and days as a request does, and none of them is a span."""
        sentence = self.random.choice(self.requests)
        [part], remark = sentence.parts, self.random.choice(self.remarks[sentence.language])
        gap = self.random.choice([",", "。"] if sentence.language == "zh" else [", ", ". ", ". ", " - "])
        if self.random.random() < 0.5:
            return replace(sentence, parts=(replace(part, pieces=(Piece(remark + gap), *part.pieces)),))
        gap = gap if part.pieces[-1].text[-1].isalnum() else gap[-1].strip(",。")
        return replace(sentence, parts=(replace(part, pieces=(*part.pieces, Piece(gap + remark))),))

    def corrected(self) -> Sentence:
        sentence = self.random.choice(self.naming)
        [part], language = sentence.parts, sentence.language
        place = self.random.choice(self.things_in(part))
        right, before, after = part.pieces[place], part.pieces[:place], part.pieces[place + 1 :]
        slip = Piece(self.filler(language, part, right.role or ""), "wrong")
        joint = Piece(self.random.choice(CORRECTIONS[language]))
        is_late = len(self.things_in(part)) == 1 and self.random.random() < 0.5
        pieces = (*before, slip, *after, joint, right) if is_late else (*before, slip, joint, right, *after)
        return replace(sentence, parts=(replace(part, pieces=pieces),))

    def echo(self) -> Sentence:
        """A follow-up that names one thing more, and so does what the turn before did."""
        sentence = self.random.choice(self.echoed)
        [part], language = sentence.parts, sentence.language
        [action] = part.actions
        before, after = self.random.choice((ASKED_ECHOES if mood_of(action) == "question" else ECHOES)[language])
        pieces = (Piece(before), Piece(self.filler(language, part, ECHOED[action]), ECHOED[action]), Piece(after))
        return Sentence(language, (replace(part, pieces=tuple(each for each in pieces if each.text)),), action)
