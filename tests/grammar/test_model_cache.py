from dataclasses import fields, is_dataclass

import numba
import numpy as np
import pytest

from hwrec.grammar import model_cache


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Lists each build, of a model that is in fact built once."""
    model, built = model_cache.load_model("digits"), []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(model_cache, "fitted_for", lambda grammar: None)
    monkeypatch.setattr("hwrec.grammar.loading.load_grammar", lambda path: model.grammar)
    monkeypatch.setattr(model_cache, "build_model", lambda *parts: built.append(parts) or model)
    return built


def test_a_damaged_entry_is_built_again_and_kept(builds, tmp_path):
    model_cache.load_model("digits")
    (entry,) = tmp_path.rglob("*.npz")
    whole = entry.read_bytes()
    method = whole.index(b"PK\x01\x02") + 10  # of compression, in the zip file's directory
    damages = [b"", whole[: len(whole) // 2], np.random.default_rng(0).bytes(999)]
    damages.append(whole[:method] + b"\x63" + whole[method + 1 :])
    for count, damaged in enumerate(damages, 2):
        entry.write_bytes(damaged)
        model_cache.load_model("digits")
        model_cache.load_model("digits")
        assert len(builds) == count


def test_a_change_to_the_source_renews_an_entry(builds, monkeypatch):
    model_cache.load_model("digits")
    monkeypatch.setattr(model_cache, "_SOURCE", "another")
    model_cache.load_model("digits")
    assert len(builds) == 2


def test_a_folder_that_cannot_be_written_is_passed_over(builds, tmp_path):
    (tmp_path / "hwrec").touch()
    assert "7" in model_cache.load_model("digits").symbols


def test_a_cached_model_has_the_types_that_kernels_were_compiled_for(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    built, cached = (array_types(model_cache.load_model("digits")) for _ in range(2))
    assert any("Record" in name for name in built)
    assert cached == built


def array_types(value):
    if isinstance(value, np.ndarray):
        return [str(numba.typeof(value))]
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        value = list(value.values())
    return [name for part in value for name in array_types(part)] if isinstance(value, list | tuple) else []
