"""Writes the files that the app ships."""

import json
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from labels import ACTIONS, MOODS, PREVIOUS, TAGS
from network import HEADS, Network
from onnxruntime.quantization import QuantType, quantize_dynamic
from sentences import Sentence
from tokenizers import Tokenizer
from variety import unaccented
from vocabulary import HAN, layout_of

FEWEST_USES = 4


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")


def export(network: Network, tokenizer: Tokenizer, sentences: list[Sentence], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        whole = Path(scratch) / "whole.onnx"
        torch.onnx.export(
            network.eval(),
            (torch.tensor([[0, 5, 6, 2]]), torch.tensor([0])),
            whole,
            input_names=["tokens", "previous"],
            output_names=list(HEADS),
            dynamic_axes={name: {1: "length"} for name in ["tokens", *HEADS]},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(whole, folder / "reader.onnx", per_channel=True, weight_type=QuantType.QInt8)
    write_json(folder / "tokenizer.json", json.loads(tokenizer.to_str()))
    write_json(folder / "labels.json", {"actions": ACTIONS, "moods": MOODS, "tags": TAGS, "previous": PREVIOUS})
    # A common word says little when a request is compared with an agent's examples.
    texts = (unaccented(layout_of(each).text) for each in sentences)
    counts = Counter(word for text in texts for word in set(re.findall(f"[{HAN}]|[a-z]+", text)))
    write_json(folder / "counts.json", {word: count for word, count in sorted(counts.items()) if count >= FEWEST_USES})
