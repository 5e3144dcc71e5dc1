"""Makes each sentence a little different every time that it is seen."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import replace
from random import Random

from labels import ACTIONS, subject_of
from sentences import Part, Piece, Sentence

JOINTS: dict[str, list[str]] = {
    "en": ["and ", "and ", "and ", "also ", "and also ", "oh and ", "then ", "plus ", "", "", ""],
    "es": ["y ", "y ", "y también ", "ah y ", "luego ", "", ""],
    "ca": ["i ", "i ", "i també ", "ah i ", "després ", "", ""],
    "vi": ["và ", "với ", "rồi ", "à mà ", "", ""],
    "zh": ["然后", "还有", "另外", "顺便", "", ""],
}
# These run on to the end of a message, or mean something else after another order.
NEVER_JOINED = {"chat", "remark", "undo", "automation_add", "recipes_add", "files_write", "utility_translate"}
# Here the words themselves tell the action, so they stay in their sentence.
OWN_WORDS = {"memory_save", "memory_find", "utility_calculate", "utility_convert", "files_move", "shopping_change"}
FOODS = {"shopping_add", "shopping_remove", "shopping_tick", "pantry_out", "pantry_low", "pantry_have"}


def mistyped(text: str, random: Random) -> str:
    words = list(re.finditer(r"[a-z]{4,}", text))
    if not words:
        return text
    word = random.choice(words)
    at = random.randrange(word.start() + 1, word.end() - 1)
    slip = random.choice([text[at + 1], text[at + 1] + text[at], text[at] * 2 + text[at + 1]])
    return text[:at] + slip + text[at + 2 :]


def unaccented(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each)).replace("đ", "d")


class Variety:
    def __init__(self, sentences: list[Sentence], asides: dict[str, list[str]], random: Random) -> None:
        self.asides = asides
        self.random = random
        self.fillers: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        self.joinable: dict[str, list[Part]] = defaultdict(list)
        for sentence in sentences:
            for part in sentence.parts:
                for piece in part.pieces:
                    if piece.role:
                        self.fillers[self.kind_of(sentence.language, part, piece.role)].append(piece.text)
            [part, *others] = sentence.parts
            short = sum(len(piece.text) for piece in part.pieces) < (16 if sentence.language == "zh" else 48)
            if short and not others and sentence.previous == "none" and part.actions[0] not in NEVER_JOINED:
                self.joinable[sentence.language].append(part)

    @staticmethod
    def kind_of(language: str, part: Part, role: str) -> tuple[str, str, str]:
        """Spans of one kind can stand in for each other."""
        action = part.actions[0]
        return language, role, "" if role == "who" else "food" if action in FOODS else action

    def refilled(self, language: str, part: Part) -> Part:
        if part.actions[0] in OWN_WORDS or any(piece.role == "wrong" for piece in part.pieces):
            return part
        roles = [piece.role for piece in part.pieces]

        def filled(piece: Piece) -> Piece:
            # Two times in one sentence are halves of one, such as a day and an hour.
            if not piece.role or (piece.role in ("when", "to") and roles.count(piece.role) > 1) or self.random.random() > 0.35:
                return piece
            return replace(piece, text=self.random.choice(self.fillers[self.kind_of(language, part, piece.role)]))

        return replace(part, pieces=tuple(map(filled, part.pieces)))

    def joined(self) -> Sentence:
        """Two or three requests as one message."""
        language = self.random.choices(list(self.joinable), [len(each) for each in self.joinable.values()])[0]
        first, *others = self.random.sample(self.joinable[language], self.random.choice([2, 2, 2, 2, 3]))
        parts = [first]
        for part in others:
            mark = self.random.choice([",", ",", "。"] if language == "zh" else ["", ",", ",", "."])
            before = parts[-1]
            if before.pieces[-1].text[-1].isalnum():
                parts[-1] = replace(before, pieces=(*before.pieces, Piece(mark)))
            parts.append(replace(part, pieces=(Piece(self.random.choice(JOINTS[language])), *part.pieces)))
        return Sentence(language, tuple(parts))

    def with_aside(self, sentence: Sentence) -> Sentence:
        """People say why, where they are and thank you, and none of it is a part or a span."""
        [first, *_], last = sentence.parts, sentence.parts[-1]
        if self.random.random() > 0.12 or not sentence.marked or {*first.actions, *last.actions} & (NEVER_JOINED | OWN_WORDS):
            return sentence
        aside = self.random.choice(self.asides[sentence.language])
        gap = "," if sentence.language == "zh" else self.random.choice([", ", ", ", ", ", ". ", " - "])
        if self.random.random() < 0.35:
            return replace(sentence, parts=(replace(first, pieces=(Piece(aside + gap), *first.pieces)), *sentence.parts[1:]))
        gap = gap if last.pieces[-1].text[-1].isalnum() else gap[-1].strip(",")
        return replace(sentence, parts=(*sentence.parts[:-1], replace(last, pieces=(*last.pieces, Piece(gap + aside)))))

    def in_context(self, sentence: Sentence) -> Sentence:
        """A whole request means the same after any turn, and a follow-up is one after anybody's."""
        chance = self.random.random()
        if sentence.previous == "none":
            previous = "none" if chance > 0.3 else "other" if chance < 0.04 else self.random.choice(ACTIONS)
            return replace(sentence, previous=previous)
        action = sentence.parts[0].actions[0]
        if subject_of(action) != subject_of(sentence.previous) or (action == "chat" and chance < 0.15):
            return sentence
        if chance > 0.15:
            return replace(sentence, follows=True)
        parts = tuple(replace(part, actions=()) for part in sentence.parts)
        return replace(sentence, parts=parts, previous="other", follows=True)

    def vary(self, sentence: Sentence) -> Sentence:
        random = self.random
        sentence = self.with_aside(sentence)
        bare, hurried = random.random() < (0.15 if sentence.language == "vi" else 0.1), random.random() < 0.2

        def typed(piece: Piece) -> Piece:
            text = mistyped(piece.text, random) if random.random() < 0.04 else piece.text
            if hurried:
                text = re.sub(r"['!]" if sentence.language == "en" else r"[¿!]", "", text)
            if hurried and not piece.role and sentence.language != "zh":
                text = text.replace(",", "")
            return replace(piece, text=unaccented(text) if bare else text)

        parts = (self.refilled(sentence.language, part) if sentence.marked else part for part in sentence.parts)
        typed_parts = tuple(replace(part, pieces=tuple(map(typed, part.pieces))) for part in parts)
        return self.in_context(replace(sentence, parts=typed_parts))
