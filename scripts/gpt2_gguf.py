"""Rewrites a GPT-2 model as GGUF, the only form in which Ollama takes that architecture."""

import json
from pathlib import Path

import gguf
import numpy as np
from safetensors.numpy import load_file

# GPT-2 knows fewer positions than a prompt needs. Sharing each among tokens spoils only the sense.
_STRETCH = 4
_TRANSPOSED = ("c_attn.weight", "c_proj.weight", "c_fc.weight")
_EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0


def convert(folder: Path, target: Path) -> None:
    """Write the model of a Hugging Face folder to `target`."""
    config = json.loads((folder / "config.json").read_text("utf-8"))
    writer = gguf.GGUFWriter(target, "gpt2")
    _add_shape(writer, config)
    _add_vocabulary(writer, folder)
    _add_weights(writer, folder, config["n_layer"])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, int]) -> None:
    writer.add_context_length(_STRETCH * config["n_positions"])
    writer.add_block_count(config["n_layer"])
    writer.add_embedding_length(config["n_embd"])
    writer.add_feed_forward_length(4 * config["n_embd"])
    writer.add_head_count(config["n_head"])
    writer.add_layer_norm_eps(config["layer_norm_epsilon"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)


def _add_vocabulary(writer: gguf.GGUFWriter, folder: Path) -> None:
    numbers = json.loads((folder / "vocab.json").read_text("utf-8"))
    tokens, end = sorted(numbers, key=numbers.get), numbers["<|endoftext|>"]
    kinds = [gguf.TokenType.NORMAL] * len(tokens)
    kinds[end] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges((folder / "merges.txt").read_text("utf-8").splitlines()[1:])
    writer.add_bos_token_id(end)
    writer.add_eos_token_id(end)


def _add_weights(writer: gguf.GGUFWriter, folder: Path, blocks: int) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.GPT2, blocks)
    for name, weights in load_file(folder / "model.safetensors").items():
        known = names.get_name(name, try_suffixes=(".weight", ".bias"))
        if known is None:  # The attention mask, which Ollama makes itself.
            continue
        if name.endswith("wpe.weight"):
            writer.add_tensor(known, np.repeat(weights, _STRETCH, axis=0))
        elif weights.ndim == 2:
            matrix = np.ascontiguousarray(weights.T) if name.endswith(_TRANSPOSED) else weights
            writer.add_tensor(known, gguf.quantize(matrix, _EIGHT_BITS), raw_dtype=_EIGHT_BITS)
        else:
            writer.add_tensor(known, weights)
