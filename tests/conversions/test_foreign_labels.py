"""Input whose labels are not those of the scheme that --from names."""

from pathlib import Path

import pytest

import parsebridge

SAMPLE = Path(__file__).resolve().parents[2] / "fixtures" / "sample.mrg"
FROM_UD = ("--from", "ud", "--to", "gr")


@pytest.fixture
def converted(cli, write):
    return lambda scheme: write("in.txt", cli("convert", "--from", "ptb", "--to", scheme, SAMPLE).stdout)


def test_a_few_stray_labels_are_one_counted_warning(cli, converted, write):
    text = converted("ud").read_text(encoding="utf-8")
    odd = write("odd.conllu", text.replace("\tamod\t", "\tquality\t", 2).replace("\tdet\t", "\tdet:x\t"))
    result = cli("convert", *FROM_UD, odd)
    assert result.exit_code == 0
    assert result.stderr == "warning: labels outside the scheme 'ud': 2 [quality (2)]\n"


@pytest.mark.parametrize("scheme", ["sd-basic", "conll2007"])
def test_another_scheme_is_refused_by_name(cli, converted, scheme):
    path = converted(scheme)
    gold = SAMPLE.with_suffix(".gr")
    for command in (("convert", path), ("upper-bound", path, gold), ("rules", "coverage", path)):
        result = cli(*command, *FROM_UD)
        assert (result.exit_code, result.stdout) == (1, "")
        assert "are not of 'ud'" in result.stderr and scheme in result.stderr
    with pytest.raises(parsebridge.ParsebridgeError, match="are not of 'ud'"):
        list(parsebridge.convert(path, "ud", "gr"))
