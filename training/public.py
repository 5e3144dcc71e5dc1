"""Public requests from CLINC150 and MASSIVE. The mapping from their intents to actions is model-labelled."""

import json
import re
from pathlib import Path

from labels import mood_of
from sentences import Part, Piece, Sentence, plain

LISTING = "calendar_list calendar_today calendar_free calendar_clashes"
INTENTS: dict[str, str] = {
    "calendar": LISTING,
    "calendar_query": LISTING,
    "calendar_update": "calendar_add calendar_change calendar_delete",
    "calendar_remove": "calendar_delete",
    "calendar_set": "calendar_add calendar_remind",
    "todo_list": "chores_list",
    "todo_list_update": "chores_add chores_delete chores_done",
    "meal_suggestion": "recipes_search recipes_cook",
    "ingredients_list": "recipes_show",
    "recipe": "recipes_show recipes_search",
    "cooking_recipe": "recipes_show recipes_search",
    "shopping_list": "shopping_list",
    "shopping_list_update": "shopping_add shopping_remove pantry_out pantry_low",
    "lists_query": "shopping_list chores_list",
    "lists_remove": "shopping_remove shopping_clear chores_delete",
    "lists_createoradd": "shopping_add chores_add",
    "translate": "utility_translate",
    "flip_coin": "utility_dice",
    "roll_dice": "utility_dice",
    "calculator": "utility_calculate",
    "qa_maths": "utility_calculate",
    "measurement_conversion": "utility_convert",
}

# What Hearth cannot do still teaches the reader how requests to other tools sound.
ASKS = re.compile(r"^(qa_|recommendation_)|_query")
ORDERS = re.compile(r"^(iot_|play_|audio_)|_(sendemail|addcontact|post|order|ticket|taxi)$")
NEAR_OURS = re.compile(r"^(alarm|cooking)_")


def sentence_of(language: str, intent: str, text: str) -> Sentence:
    actions = tuple(INTENTS.get(intent, "elsewhere" if ORDERS.search(intent) else "chat").split())
    mood = mood_of(actions[0]) or ("question" if ASKS.search(intent) else "order" if ORDERS.search(intent) else None)
    return Sentence(language, (Part(actions, mood, (Piece(plain(text)),)),), marked=False)


def rows_of(path: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_public(folder: Path) -> tuple[list[Sentence], list[Sentence]]:
    """The requests that one of Hearth's tools is for, and all the others."""
    routed = rows_of(folder / "routing/train.jsonl")
    covered = {row["intent"] for row in routed}
    rows = [sentence_of(row["lang"], row["intent"], row["text"]) for row in routed]
    rows += [
        sentence_of(row["lang"], row["intent"], re.sub(r"\[\w+ : |\]", "", row["marked"]))
        for row in rows_of(folder / "reader/massive-train.jsonl")
        if row["intent"] not in covered and not NEAR_OURS.search(row["intent"])
    ]
    others = {("chat",), ("elsewhere",)}
    ours = [row for row in rows if row.parts[0].actions not in others]
    return ours, [row for row in rows if row.parts[0].actions in others]
