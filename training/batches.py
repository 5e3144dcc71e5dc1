"""Turns sentences into tensors, and scores the network on them."""

from bisect import bisect_right
from dataclasses import dataclass
from random import Random

import torch
from labels import ACTIONS, MOODS, PREVIOUS, TAGS
from network import Network
from sentences import Sentence
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from vocabulary import layout_of

START, PADDING, END = 0, 1, 2
IGNORED = -100
TOKENS_PER_BATCH = 512


@dataclass(frozen=True)
class Example:
    sentence: Sentence
    tokens: list[int]
    # For each token: the number of its part, and its tag. The first and the last token have neither.
    parts: list[int]
    tags: list[int]


def example_of(sentence: Sentence, tokenizer: Tokenizer) -> Example:
    layout = layout_of(sentence)
    encoded = tokenizer.encode(layout.text)
    parts, tags, before = [], [], None
    for piece, (_, end) in zip(encoded.tokens, encoded.offsets, strict=True):
        # A space by itself is no part of any word.
        span = None if piece == "▁" else next((each for each in layout.spans if each[0] < end <= each[1]), None)
        parts.append(bisect_right(layout.starts, end - 1) - 1)
        tag = "O" if span is None else f"{'I' if span == before else 'B'}-{span[2]}"
        tags.append(TAGS.index(tag) if sentence.marked and piece != "▁" else IGNORED)
        before = before if piece == "▁" else span
    return Example(sentence, [START, *encoded.ids, END], [IGNORED, *parts, IGNORED], [IGNORED, *tags, IGNORED])


def batches_of(examples: list[Example], random: Random) -> list[list[Example]]:
    """Sentences of one length go together, so that little time is spent on padding."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each.tokens) + 2 * random.random()):
        if len(example.tokens) * len(batches[-1]) >= TOKENS_PER_BATCH:
            batches.append([])
        batches[-1].append(example)
    random.shuffle(batches)
    return batches


def padded(rows: list[list[int]], filling: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filling] * (width - len(row)) for row in rows])


def loss_of(network: Network, batch: list[Example]) -> Tensor:
    tokens = padded([each.tokens for each in batch], PADDING)
    numbers = padded([each.parts for each in batch], IGNORED)
    previous = torch.tensor([PREVIOUS.index(each.sentence.previous) for each in batch])
    actions, moods, follows, starts, tags = network(tokens, previous, (tokens != PADDING)[:, None, None])

    placed = [(row, number, part) for row, each in enumerate(batch) for number, part in enumerate(each.sentence.parts)]
    rows = torch.tensor([row for row, _, _ in placed])
    within = (numbers[rows] == torch.tensor([number for _, number, _ in placed])[:, None]).float()
    weights = (within / within.sum(1, keepdim=True).clamp(min=1))[..., None]

    def mean(scores: Tensor) -> Tensor:
        return (scores[rows] * weights).sum(1)

    right = torch.tensor([[not part.actions or each in part.actions for each in ACTIONS] for _, _, part in placed])
    mood = torch.tensor([MOODS.index(part.mood) if part.mood else IGNORED for _, _, part in placed])
    leaning = torch.tensor([float(batch[row].sentence.follows and number == 0) for row, number, _ in placed])
    opens = (numbers > 0) & (numbers != numbers.roll(1, 1))
    words = numbers != IGNORED
    tag = padded([each.tags for each in batch], IGNORED)
    losses = [
        -mean(actions).log_softmax(-1).masked_fill(~right, -1e9).logsumexp(-1).sum(),
        0.3 * functional.cross_entropy(mean(moods), mood, reduction="sum"),
        0.3 * functional.binary_cross_entropy_with_logits(mean(follows)[:, 0], leaning, reduction="sum"),
        0.6 * functional.binary_cross_entropy_with_logits(starts[words][:, 0], opens[words].float(), reduction="sum"),
        0.5 * functional.cross_entropy(tags.flatten(0, 1), tag.flatten(), reduction="sum"),
    ]
    return torch.stack(losses) / len(placed)
