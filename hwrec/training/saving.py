"""Writes a trained grammar as a folder that stands by itself, whole or not at all."""

import gzip
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import msgspec

from hwrec.errors import TrainingError
from hwrec.grammar.fitted import save_fitted
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.model import word_list_path
from hwrec.grammar.overrides import statements
from hwrec.grammar.schema import Lexicon
from hwrec.grammar.writing import dump_grammar, dump_rules
from hwrec.system.drafts import check_new_folder, drafting
from hwrec.training.trainer import Trained

_HEAD = "# Written by `hwrec train`. Rules may be edited: an edited rule loses its fitted numbers and works without.\n"
_WORDS_HEAD = "\n# From the labels that `hwrec train` was given.\n"


def check_destination(folder: Path) -> None:
    """Before training, so that nobody waits for a refusal."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TrainingError(f"{folder} exists already, and training replaces nothing. Name a new folder")
    check_new_folder(folder)


def save_trained(base: Grammar, trained: Trained, new_words: Mapping[str, float], folder: Path) -> None:
    """The base's rules and word list are copied, so that later changes to the base cannot alter this grammar."""
    folder.resolve().parent.mkdir(parents=True, exist_ok=True)
    with drafting(folder) as draft:
        draft.mkdir()
        if words := word_list_path(base):
            name = _copy_word_list(words, new_words, draft)
            declared = [
                replace(d, rule=msgspec.structs.replace(d.rule, words=name)) if isinstance(d.rule, Lexicon) else d
                for d in base.declared
            ]
            base = replace(base, declared=tuple(declared))
        (draft / "base.yaml").write_text(dump_grammar(base), "utf-8")
        (draft / "learned.yaml").write_text(_HEAD + dump_rules(trained.learned), "utf-8")
        (draft / "grammar.yaml").write_text(dump_rules([], include=["base", "learned"], fitted="model.npz"), "utf-8")
        save_fitted(replace(trained.fitted, stated=statements(trained.model.grammar)), draft / "model.npz")


def _copy_word_list(source: Path, new_words: Mapping[str, float], folder: Path) -> str:
    """Returns the name of the copy."""
    is_packed = source.suffix == ".gz"
    name, added = "words.txt.gz" if is_packed else "words.txt", b""
    if new_words:
        added = "".join([_WORDS_HEAD, *(f"{word} {count:.3g}\n" for word, count in new_words.items())]).encode()
        added = gzip.compress(added, mtime=0) if is_packed else added  # gzip files can be joined end to end
    (folder / name).write_bytes(source.read_bytes() + added)
    for notice in source.parent.glob(f"{source.name.partition('.')[0]}.LICENSE"):
        shutil.copyfile(notice, folder / "words.LICENSE")
    return name
