"""The encoder with the reader's heads. Each head scores every token, and a part's score is the mean of its tokens'."""

import torch
from labels import ACTIONS, MOODS, PREVIOUS, TAGS, subject_of
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertModel

# The lowest layers stay as they are, which saves a fifth of the time.
FROZEN_LAYERS = 3
# The last layer has learnt to blur words into one meaning, so where a span lies is also read from these.
WORD_LAYERS = (5, 8)
NEIGHBOURHOOD_SIZE = 192
HEADS: dict[str, int] = {"actions": len(ACTIONS), "moods": len(MOODS), "follows": 1, "starts": 1, "tags": len(TAGS)}


class Network(nn.Module):
    def __init__(self, encoder: BertModel, kept: list[int]) -> None:
        super().__init__()
        size = encoder.config.hidden_size
        self.attention_heads = encoder.config.num_attention_heads
        self.words = nn.Embedding.from_pretrained(encoder.embeddings.word_embeddings.weight[kept].detach())
        places = encoder.embeddings.position_embeddings.weight + encoder.embeddings.token_type_embeddings.weight[0]
        self.places = nn.Embedding.from_pretrained(places.detach())
        self.norm = encoder.embeddings.LayerNorm.requires_grad_(False)
        self.layers = encoder.encoder.layer
        self.layers[:FROZEN_LAYERS].requires_grad_(False)

        subjects = sorted(set(map(subject_of, PREVIOUS)))
        self.register_buffer("subject_of", torch.tensor([subjects.index(subject_of(each)) for each in PREVIOUS]))
        self.previous = nn.Embedding.from_pretrained(torch.zeros(len(PREVIOUS), size), freeze=False)
        self.subjects = nn.Embedding.from_pretrained(torch.zeros(len(subjects), size), freeze=False)
        self.gather = nn.Linear(size * (len(WORD_LAYERS) + 1), NEIGHBOURHOOD_SIZE)
        self.beside = nn.Linear(3 * NEIGHBOURHOOD_SIZE, NEIGHBOURHOOD_SIZE)
        self.heads = nn.Linear(size + NEIGHBOURHOOD_SIZE, sum(HEADS.values()))

    def through(self, layer: nn.Module, states: Tensor, mask: Tensor | None) -> Tensor:
        own = layer.attention.self
        query, key, value = (
            project(states).unflatten(-1, (self.attention_heads, -1)).transpose(1, 2)
            for project in (own.query, own.key, own.value)
        )
        attended = functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
        states = layer.attention.output(attended, states)
        return layer.output(layer.intermediate(states), states)

    def forward(self, tokens: Tensor, previous: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        states = self.norm(self.words(tokens) + self.places(torch.arange(tokens.shape[1])))
        kept = []
        for number, layer in enumerate(self.layers):
            if number == FROZEN_LAYERS:
                states = states + (self.previous(previous) + self.subjects(self.subject_of[previous]))[:, None]
            states = self.through(layer, states, mask)
            if number in WORD_LAYERS:
                kept.append(states)
        words = functional.gelu(self.gather(torch.cat([*kept, states], -1)))
        if mask is not None:
            words = words * mask[:, 0, 0, :, None]
        edge = torch.zeros_like(words[:, :1])
        neighbours = [torch.cat([edge, words[:, :-1]], 1), words, torch.cat([words[:, 1:], edge], 1)]
        near = words + functional.gelu(self.beside(torch.cat(neighbours, -1)))
        return self.heads(torch.cat([states, near], -1)).split(list(HEADS.values()), -1)
