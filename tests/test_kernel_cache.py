"""The kernel cache, tried on a copy of the package that holds one tiny kernel."""

import ast
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hwrec.sources import PACKAGE, imported_by

MODULES = {
    "tiny.py": "from hwrec.kernels import kernel\nfrom hwrec.middle import scaled\n"
    "@kernel\ndef answer(pair):\n    return scaled(pair.first) + 1\n",
    "middle.py": "from hwrec import (\n    far,\n)\nfrom hwrec.kernels import inner\nFACTOR = far.FACTOR\n"
    "@inner\ndef scaled(x):\n    return FACTOR * x\n",
    "far.py": "FACTOR = 10\n",
    "unrelated.py": "",
}


class Install:
    def __init__(self, root):
        self.root, self.package = root, root / "hwrec"
        self.package.mkdir()
        (self.package / "__init__.py").touch()
        for name in ("arrays.py", "kernels.py", "sources.py"):
            shutil.copy(PACKAGE / name, self.package)
        shutil.copytree(PACKAGE / "system", self.package / "system", ignore=shutil.ignore_patterns("__pycache__"))
        for name, text in MODULES.items():
            (self.package / name).write_text(text)

    def run(self, fields="first second", **variables):
        """The kernel's answer, and whether it was compiled."""
        program = "from collections import namedtuple; from hwrec.tiny import answer\n"
        program += f"Pair = namedtuple('Pair', '{fields}'); print(answer(Pair(2, 3)))"
        settings = {"NUMBA_CACHE_DIR": "", "XDG_CACHE_HOME": str(self.root / "user"), **variables}
        command = [sys.executable, "-B", "-c", program]
        done = subprocess.run(command, cwd=self.root, env=os.environ | settings, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return int(done.stdout), "compiling" in done.stderr


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path)


def test_a_kernel_is_renewed_by_changes_to_what_it_uses_and_by_no_others(install):
    assert install.run() == (21, True)
    (install.package / "unrelated.py").write_text("FACTOR = 0\n")
    for module in install.package.glob("*.py"):
        os.utime(module, (0, 0))
    assert install.run() == (21, False)
    (install.package / "far.py").write_text("FACTOR = 20\n")
    os.utime(install.package / "far.py", (0, 0))
    assert install.run() == (41, True)
    assert install.run(fields="second first") == (61, True)


def test_a_damaged_build_is_made_again(install):
    install.run()
    (build,) = install.package.rglob("*.nbc")
    whole = build.read_bytes()
    middle = len(whole) // 2
    for damaged in (b"", whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :]):
        build.write_bytes(damaged)
        assert install.run() == (21, True)
    assert install.run() == (21, False)


def test_folders_that_cannot_be_written_are_passed_over(install):
    blocked = install.package / "__pycache__"
    blocked.touch()
    assert install.run(NUMBA_CACHE_DIR=str(blocked)) == (21, True)
    assert install.run(NUMBA_CACHE_DIR=str(blocked)) == (21, False)
    assert install.run(XDG_CACHE_HOME=str(blocked)) == (21, True)


def test_the_pattern_finds_every_import_that_the_parser_finds():
    for module in PACKAGE.rglob("*.py"):
        names = set()
        for node in ast.walk(ast.parse(module.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
        files = {Path(importlib.util.find_spec(name).origin) for name in names if name.split(".")[0] == "hwrec"}
        assert files <= imported_by(module), module
