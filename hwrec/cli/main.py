"""The entry of the installed command. It imports little, so that Ctrl-C is handled from the start."""

import os
import sys

from hwrec.cli.streams import secure_standard_streams
from hwrec.system.stopping import stop_at_signals


def run() -> None:
    stop_at_signals()
    secure_standard_streams()
    # Where SciPy is installed, Numba loads its linear algebra, which hwrec never uses: a sixth of the start-up.
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]
    # The matrices are small: more threads would only spin, and starting them takes longer than reading a word.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from hwrec.cli.group import main

    main()
