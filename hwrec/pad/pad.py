"""What the pad's page can ask for. The parameters of each action are the fields of its request."""

import io
from threading import Lock
from typing import Any

from hwrec.batch.engine import Engine
from hwrec.batch.mirror import mirrored_sample
from hwrec.batch.orientation import Notice, Upward, oriented
from hwrec.errors import InkError, OptionError, TrainingError
from hwrec.export.drawing import LETTER_COLOURS
from hwrec.export.record import Record, result_record
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.reading import read_source
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import quoted
from hwrec.pad.glancing import glance
from hwrec.pad.samples import SampleFile
from hwrec.pad.training import Training
from hwrec.pad.vetting import vet
from hwrec.reading.recognizer import Recognizer
from hwrec.reading.result import Result
from hwrec.training.corpus import label_of


class Pad:
    def __init__(self, engine: Engine, samples: SampleFile) -> None:
        self.engine, self.samples = engine, samples
        self._base = engine  # every training starts from it, so that a removed sample leaves no trace
        self._vetter = Recognizer(engine.recognizer.model)  # training knows nothing of the pad's options
        self._grammars = [engine.grammar]
        self._last: tuple[Engine, list[Any], Result] | None = None
        self._training: Training | None = None
        self._lock = Lock()  # requests come in threads

    def settings(self) -> Record:
        run = self._training
        return {
            "grammar": self.engine.grammar,
            "grammars": self._grammars,
            "options": self.engine.options.as_typed(without=("top",)),
            "has_small_letters": any(map(str.islower, self.engine.recognizer.symbols)),
            "samples": str(self.samples.path),
            "colours": LETTER_COLOURS,
            "training": run and {"state": run.state, "folder": run.folder, "lines": run.lines},
        }

    def glance(self, strokes: list[Any]) -> Record:
        """The text alone, to show at once. `recognize`, which reads the page as a whole, may yet correct it."""
        with self._lock:
            return {"text": self._glance_at_line(strokes) or self._read(strokes).text}

    def recognize(self, strokes: list[Any]) -> Record:
        with self._lock:
            result = self._read(strokes)
            return result_record(result.sample, result, with_outlines=True)

    def recognize_as(self, strokes: list[Any], text: str) -> Record:
        """The best interpretation that spells this text, with the terms on which it loses."""
        sample = Sample(ink_from_strokes(strokes), "pad")
        with self._lock:
            comparison = self.engine.read_as(sample, False, text)
            if not comparison.result:
                raise InkError(f"{comparison.headline()}: {'; '.join(comparison.ruled_out)}")
            return result_record(sample, comparison.result, with_outlines=True) | {"comparison": str(comparison)}

    def open_file(self, name: str, content: bytes, number: int) -> Record:
        """One sample of an ink file, upright, and how many the file holds."""
        with self._lock:
            read = oriented(read_source(name, upload=io.BytesIO(content)), "auto", self.engine)
            items = [item for item in read if not isinstance(item, Notice)]
        if not 1 <= number <= len(items):
            raise InkError(f"{name} has no sample {number}" if items else f"{name} holds no ink")
        item = items[number - 1]
        if isinstance(item, Failure):
            return {"count": len(items), "fault": item.message}
        sample = mirrored_sample(item.sample) if isinstance(item, Upward) else item
        if sample.ink.is_cloud or not len(sample.ink.points):
            return {"count": len(items), "fault": f"{sample.id} has no strokes; `hwrec recognize` reads bare points"}
        strokes = [stroke for stroke in sample.ink.strokes if len(stroke)]
        return {"count": len(items), "strokes": strokes, "label": label_of(sample)}

    def keep(self, strokes: list[Any], label: str, is_one_symbol: bool = False) -> Record:
        options = {"expect": "letter"} if is_one_symbol else {}
        sample = Sample(ink_from_strokes(strokes), "pad", label=label, options=options)
        with self._lock:
            note = vet(sample, self._vetter, self.samples.read())
        self.samples.append(label_of(sample), sample.ink, options)
        return {"label": label_of(sample), "count": len(self.samples), **({"note": note} if note else {})}

    def list_samples(self, most: int) -> Record:
        return {"count": len(self.samples), "newest": self.samples.newest(most)}

    def remove_sample(self, key: str) -> Record:
        self.samples.remove(key)
        return {"moved_to": str(self.samples.removed)}

    def train(self) -> Record:
        with self._lock:
            if self._training and self._training.state == "running":
                raise TrainingError("training is under way already")
            if not len(self.samples):
                raise TrainingError("keep some samples first")
            self._training = Training(self.samples.path, self._base.grammar, self._adopt)
        return self.settings()

    def stop_training(self) -> Record:
        if self._training:
            self._training.stop()
        return self.settings()

    def use_grammar(self, grammar: str) -> Record:
        if grammar not in self._grammars:
            raise OptionError(f"{quoted(grammar)} is neither the pad's first grammar nor one that it trained")
        self._adopt(grammar)
        return self.settings()

    def _adopt(self, grammar: str) -> None:
        with self._lock:
            self.engine = self._base if grammar == self._base.grammar else Engine(grammar, self._base.options)
            self._grammars = list(dict.fromkeys([*self._grammars, grammar]))

    def _glance_at_line(self, strokes: list[Any]) -> str | None:
        if not self._last:
            return None
        engine, earlier, result = self._last
        if engine is not self.engine or strokes[: len(earlier)] != earlier:
            return None
        return glance(result, ink_from_strokes(strokes).strokes, lambda line: engine.recognizer.recognize(line).text)

    def _read(self, strokes: list[Any]) -> Result:
        if not (self._last and self._last[:2] == (self.engine, strokes)):
            self._last = self.engine, strokes, self.engine.read(Sample(ink_from_strokes(strokes), "pad"), y_is_up=False)
        return self._last[2]
