"""Loads a grammar: each file's includes, then its `without`, then its own rules. docs/grammar.md explains the keys."""

import os
from pathlib import Path

from hwrec.errors import GrammarError
from hwrec.grammar.constituents import check_labels, check_rules, makeable, narrowed
from hwrec.grammar.grammar import Declared, Grammar, Rival
from hwrec.grammar.grammar_file import Entry, GrammarFile, Primitive
from hwrec.grammar.hints import did_you_mean, mistake
from hwrec.grammar.lattice_checks import check_lattice
from hwrec.grammar.locate import locate
from hwrec.grammar.schema import PAGE_RULES, Layout, Terms

MAX_INCLUDE_DEPTH = 50  # far inside Python's recursion limit


def load_grammar(name_or_path: str | Path) -> Grammar:
    """A shipped grammar, a YAML file, or a folder with a grammar.yaml. Raises GrammarError."""
    path = locate(name_or_path)
    loader = _Loader()
    loader.include(path, [])
    return loader.grammar(path)


class _Loader:
    def __init__(self) -> None:
        self.files: list[Path] = []
        self.entries: dict[str, Entry] = {}  # by rule id
        self.removed: set[str] = set()  # labels that lost a rule to `without`
        self.terms: dict[str, float] = {}
        self.primitive: Primitive | None = None
        self.fitted_by: GrammarFile | None = None
        self.rival_by: GrammarFile | None = None
        # Variants are read last, so that a grammar without them neither waits for their files nor needs them.
        self.unread_variants: list[tuple[GrammarFile, str, int]] = []
        self.read_variants: set[Path] = set()

    def include(self, path: Path, including: list[Path]) -> None:
        self.files.append(path)
        file, chain = GrammarFile(path), [*including, path]
        for name, line in file.names("include"):
            other = _locate_from(file, name, line)
            if other in chain:
                circle = " -> ".join(link.name for link in [*chain[chain.index(other) :], other])
                raise mistake(path, line, f"includes go in a circle: {circle}. Remove one.")
            if len(chain) > MAX_INCLUDE_DEPTH:
                raise mistake(path, line, f"includes are more than {MAX_INCLUDE_DEPTH} deep. Join some files.")
            if other not in self.files:
                self.include(other, chain)
        self._leave_out(file)
        own = file.entries(is_variant=False)
        self._hide_page_rules({entry.declared.label for entry in own if isinstance(entry.declared.rule, Layout)})
        self.entries.update((entry.declared.id, entry) for entry in own)
        self.unread_variants += [(file, name, line) for name, line in file.names("variants")]
        self.terms.update(file.terms)
        self.primitive = file.primitive or self.primitive
        self.fitted_by = file if file.fitted else self.fitted_by
        self.rival_by = file if file.names("rival") else self.rival_by

    def _hide_page_rules(self, labels: set[str]) -> None:
        """A figure may be called "table" or "list": the rules of a page then do without the label."""
        of_pages = {key: e for key, e in self.entries.items() if isinstance(e.declared.rule, PAGE_RULES)}
        hidden = labels & {entry.declared.label for entry in of_pages.values()}
        for key, entry in of_pages.items() if hidden else ():
            kept = {label for choice in entry.declared.rule.constituents() for label in choice} - hidden
            self.entries[key] = Entry(narrowed(entry.declared, kept), entry.source)
            if entry.declared.label in hidden:
                del self.entries[key]

    def _leave_out(self, file: GrammarFile) -> None:
        names = dict(file.names("without"))
        if names.pop("fitted", None):
            self.fitted_by = None
        if names.pop("rival", None):
            self.rival_by = None
        if names.pop("variants", None):
            self.unread_variants, self.read_variants = [], set()
            self.entries = {key: entry for key, entry in self.entries.items() if not entry.declared.is_variant}
        if not names:
            return
        self._add_variants()
        known = {*self.entries, *(entry.declared.label for entry in self.entries.values()), *self.removed}
        for name, line in names.items():
            if name not in known:
                hint = did_you_mean(name, sorted({*known, "variants", "fitted", "rival"}))
                raise mistake(file.path, line, f'"without" names "{name}", which nothing included declares.{hint}')
        for key, entry in list(self.entries.items()):
            if key in names or entry.declared.label in names:
                self.removed.add(self.entries.pop(key).declared.label)

    def _add_variants(self) -> None:
        for listing, name, line in self.unread_variants:
            path = _locate_from(listing, name, line)
            if path in self.read_variants:
                continue
            self.read_variants.add(path)
            self.files.append(path)
            file = GrammarFile(path)
            if extra := [key for key in file.root if key not in ("format", "rules")]:
                message = f'a file of variants holds only rules. Move "{extra[0]}" to {listing.path.name}.'
                raise mistake(path, file.root.lines[extra[0]], message)
            for entry in file.entries(is_variant=True):
                if self.entries.get(entry.declared.id, entry).declared.is_variant:
                    self.entries[entry.declared.id] = entry
        self.unread_variants = []

    def grammar(self, path: Path) -> Grammar:
        if self.primitive is None:
            raise mistake(path, 1, 'the grammar has no primitive. For handwriting, add "include: [writing]".')
        if self.terms.get("shape") and self.terms.get("context"):
            raise mistake(path, 1, 'the grammar has both a "shape" and a "context" term. Set one of them to 0.')
        self._add_variants()
        written = [entry for entry in self.entries.values() if not entry.declared.is_variant]
        labels = {entry.declared.label for entry in written}
        known = {self.primitive.label, *labels, *self.removed}
        for entry in written:
            check_labels(entry, known)
        variants = [e for e in self.entries.values() if e.declared.is_variant and e.declared.label in labels]
        declared = makeable([entry.declared for entry in written + variants], self.primitive.label)
        kept = {d.id for d in declared}
        for d in (entry.declared for entry in written if entry.declared.id not in kept and not self.removed):
            message = f"rule {d.id} has a part that cannot be built up from primitives. Add a rule to start from."
            raise mistake(d.file, d.line, message)
        check_lattice(declared, self.primitive.label)
        check_rules([Entry(d, self.entries[d.id].source) for d in declared], self.primitive.label)
        rival = self._rival(declared)
        return Grammar(
            name=path.parent.name if path.name == "grammar.yaml" else path.stem,
            primitive=self.primitive.label,
            primitive_bits=self.primitive.bits or 0.0,
            declared=tuple(declared),
            terms=Terms(**self.terms),
            fitted=self._fitted(),
            files=tuple(dict.fromkeys(self.files)),
            rival=rival,
        )

    def _rival(self, declared: list[Declared]) -> Rival | None:
        if self.rival_by is None:
            return None
        [(name, line)], loader = self.rival_by.names("rival"), _Loader()
        loader.include(path := _locate_from(self.rival_by, name, line), [])
        if loader.rival_by:
            raise mistake(self.rival_by.path, line, f'"{name}" has a rival of its own. Name a grammar that has none.')
        self.files += loader.files
        own, is_same = {d.id: d.rule for d in declared}, dict[str, bool]()
        for d in (entry.declared for entry in loader.entries.values() if not entry.declared.is_variant):
            if isinstance(d.rule, Layout) and len(text := d.rule.text(d.label)) == 1:
                is_same[text] = is_same.get(text, True) and own.get(d.id) == d.rule
        if not is_same:
            raise mistake(self.rival_by.path, line, f'"{name}" reads no symbols, so it cannot be a rival.')
        return Rival(str(path), tuple(text for text, same in is_same.items() if same))

    def _fitted(self) -> Path | None:
        file = self.fitted_by
        if file is None:
            return None
        path = file.path.parent / str(file.fitted)
        if not os.path.isfile(path):
            message = f'there is no file "{file.fitted}" of fitted numbers. Train again, or remove this line.'
            raise mistake(file.path, file.root.lines["fitted"], message)
        return path.resolve()


def _locate_from(file: GrammarFile, name: str, line: int) -> Path:
    try:
        return locate(name, beside=file.path)
    except GrammarError as error:
        raise mistake(file.path, line, str(error)) from None
