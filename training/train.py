"""Trains the request reader, and writes it to resources/reader. See README.md."""

import os
import time
from argparse import ArgumentParser
from itertools import cycle, islice
from pathlib import Path
from random import Random

import torch
from batches import Example, batches_of, example_of, loss_of
from composed import Composer
from export import export
from huggingface_hub import snapshot_download
from labels import subject_of
from network import Network
from public import read_public
from sentences import read_asides, read_sentences
from transformers import BertModel
from variety import Variety
from vocabulary import cut_vocabulary

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
HERE = Path(__file__).parent
SEED = 1
# What each epoch has besides the project's own sentences.
JOINED, PUBLIC, OUT_OF_SCOPE = 2000, 3000, 1500
# A second stage goes over the hard sentences, among enough others that nothing is forgotten.
HARD_EPOCHS, HARD_PACE = 4, 0.65
REHEARSED, WITH_REMARK, CORRECTED, ECHOES = 4500, 900, 400, 500
RARE_SUBJECTS = ("knowledge", "files", "automation")
ENCODER_RATE, HEAD_RATE = 2.2e-4, 1.5e-3


def fit(network: Network, batches: list[list[Example]], pace: float = 1) -> None:
    encoder = [each for each in network.layers.parameters() if each.requires_grad]
    added = [each for name, each in network.named_parameters() if each.requires_grad and not name.startswith("layers.")]
    groups = [{"params": encoder, "lr": pace * ENCODER_RATE}, {"params": added, "lr": pace * HEAD_RATE}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / (0.05 * steps), 1 - step / steps))
    network.train()
    started, recent = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        losses = loss_of(network, batch)
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_([*encoder, *added], 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent.append(losses.detach())
        if step % 50 == 0:
            means = " ".join(f"{each:.3f}" for each in torch.stack(recent).mean(0))
            print(f"{step}/{steps} {time.monotonic() - started:.0f} s, losses {means}", flush=True)
            recent.clear()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=os.environ.get("HEARTH_BENCH_DATA"), help="the public data's folder")
    parser.add_argument("--out", type=Path, default=HERE.parent / "resources/reader")
    parser.add_argument("--epochs", type=int, default=4)
    options = parser.parse_args()
    if not options.data:
        parser.error("Give --data, or set HEARTH_BENCH_DATA.")

    random = Random(SEED)
    torch.manual_seed(SEED)
    # With one thread, sums come out the same in every run.
    torch.set_num_threads(1)
    own = read_sentences(HERE / "sentences")
    public, outside = read_public(options.data)
    random.shuffle(public)
    source = Path(snapshot_download(ENCODER, allow_patterns=["*.json", "model.safetensors"]))
    tokenizer, kept = cut_vocabulary(source / "tokenizer.json", [*own, *public, *outside])
    network = Network(BertModel.from_pretrained(source, hidden_dropout_prob=0.05), kept)

    asides, shared = read_asides(HERE / "sentences"), cycle(public)
    variety = Variety(own, asides, random)
    batches: list[list[Example]] = []
    for _ in range(options.epochs):
        share = islice(shared, PUBLIC)
        sentences = [*own, *share, *random.sample(outside, OUT_OF_SCOPE), *(variety.joined() for _ in range(JOINED))]
        batches += batches_of([example_of(variety.vary(each), tokenizer) for each in sentences], random)
    print(f"{len(own)} sentences of our own, {len(batches)} steps", flush=True)
    fit(network, batches)

    random.seed(SEED)
    torch.manual_seed(SEED)
    hard = read_sentences(HERE / "sentences", "*/hard/*.txt")
    rare = [each for each in own if subject_of(each.parts[0].actions[0]) in RARE_SUBJECTS]
    variety = Variety([*own, *hard], asides, random)
    composer = Composer([*own, *hard], variety)
    makers = {variety.joined: JOINED // 3, composer.with_remark: WITH_REMARK, composer.corrected: CORRECTED, composer.echo: ECHOES}
    rehearsed = cycle(random.sample(own, len(own)))
    batches = []
    for _ in range(HARD_EPOCHS):
        usual = [*random.sample(rare, len(rare) // 3), *islice(rehearsed, REHEARSED), *random.sample(outside, OUT_OF_SCOPE)]
        made = [make() for make, count in makers.items() for _ in range(count)]
        sentences = [*hard, *usual, *islice(shared, PUBLIC + OUT_OF_SCOPE), *made]
        batches += batches_of([example_of(variety.vary(each), tokenizer) for each in sentences], random)
    print(f"{len(hard)} hard sentences, {len(batches)} steps", flush=True)
    fit(network, batches, HARD_PACE)
    export(network, tokenizer, [*own, *public, *outside[::4]], options.out)


if __name__ == "__main__":
    main()
