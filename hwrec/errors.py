"""The errors that users see. Each message is one line: the place, the cause and the way out."""


class HwrecError(Exception):
    """The root of every error that hwrec raises on purpose."""


class InkError(HwrecError):
    """Input that cannot be read as ink."""


class GrammarError(HwrecError):
    """A mistake in a grammar, its fitted numbers or a word list."""


class OptionError(HwrecError):
    """An option that is wrong in itself or for the grammar."""


class TrainingError(HwrecError):
    """Samples or a destination that training cannot use."""


class HwrecWarning(UserWarning):
    """A part of an input that cannot be used, while the rest is."""
