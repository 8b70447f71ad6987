"""Morphological features, between a mapping and their text `Case=Dat|Number=Sing`."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType


@lru_cache(maxsize=10_000)
def read_features(text: str) -> Mapping[str, str]:
    """A part without `=`, as in older treebanks, is a feature with the value "Yes"."""
    parts = (part.partition("=") for part in text.split("|") if part)
    return MappingProxyType({name: value if equals else "Yes" for name, equals, value in parts})


def features_text(features: Mapping[str, str]) -> str:
    """In UD's order. A feature without a value is left out."""
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower) if features[name])


@lru_cache(maxsize=10_000)
def with_feature(text: str, name: str, value: str) -> str:
    return features_text({**read_features(text), name: value})
