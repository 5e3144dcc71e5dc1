"""Reads the project's own training sentences. README.md has their format."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from labels import ACTIONS, ROLES, mood_of

SPAN = re.compile(r"\[(\w+):([^\[\]]+)\]")


@dataclass(frozen=True)
class Piece:
    text: str
    role: str | None = None


@dataclass(frozen=True)
class Part:
    # Any of these is right. Public rows say no more than that, and with none only the other heads learn.
    actions: tuple[str, ...]
    mood: str | None
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Sentence:
    language: str
    parts: tuple[Part, ...]
    previous: str = "none"
    # It leans on the turn before.
    follows: bool = False
    # Its spans are marked.
    marked: bool = True


def plain(text: str) -> str:
    """Text as the reader takes it. `plainly` in src-main/understanding/words.ts does the same."""
    letters = (unicodedata.normalize("NFKC", each).lower() for each in unicodedata.normalize("NFC", text))
    return re.sub(r"\s", " ", "".join(each[0] for each in letters)).replace("’", "'")


def part_of(action: str, marked: str) -> Part:
    cells = SPAN.split(marked)
    pieces = [Piece(plain(cells[0]))]
    for role, words, after in zip(cells[1::3], cells[2::3], cells[3::3], strict=True):
        if role not in ROLES:
            raise ValueError(f"there is no role {role}")
        pieces += [Piece(plain(words), role), Piece(plain(after))]
    if action not in ACTIONS:
        raise ValueError(f"there is no action {action}")
    return Part((action,), mood_of(action), tuple(piece for piece in pieces if piece.text))


def sentence_of(language: str, section: str, line: str) -> Sentence:
    previous, _, rest = line[1:].partition(" ") if line.startswith("@") else ("none", "", line)
    if previous != "none" and previous not in ACTIONS:
        raise ValueError(f"there is no action {previous}")
    named = [part.split(": ", 1) for part in rest.split(" | ")] if section == "several" else [[section, rest]]
    return Sentence(language, tuple(part_of(*each) for each in named), previous)


def read_sentences(folder: Path, pattern: str = "*/*.txt") -> list[Sentence]:
    sentences: list[Sentence] = []
    for path in sorted(folder.glob(pattern)):
        section = ""
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            try:
                if line.startswith("# "):
                    section = line[2:].strip()
                elif line.strip():
                    sentences.append(sentence_of(path.relative_to(folder).parts[0], section, line.strip()))
            except (ValueError, TypeError) as error:
                raise SystemExit(f"{path}:{number}: {error}") from error
    return list(dict.fromkeys(sentences))


def read_asides(folder: Path) -> dict[str, list[str]]:
    """For each language, clauses that can stand beside any request and ask for nothing."""
    files = {path.parent.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*/asides.list"))}
    return {language: [plain(line) for line in text.splitlines() if line.strip()] for language, text in files.items()}
