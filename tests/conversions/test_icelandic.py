"""IcePaHC to UD. The floor is on development data."""

import io

import pytest

import parsebridge

pytestmark = pytest.mark.filterwarnings("ignore::parsebridge.ParsebridgeWarning")


def test_the_upper_bound_keeps_its_floor(shared):
    files = [shared / "data/icelandic" / name for name in ("dev.psd", "dev.conllu")]
    result = parsebridge.upper_bound(*files, "icepahc", "ud", align=True, keep_going=True)
    assert result.scores["las"].value >= 87.13


@pytest.mark.parametrize("name", ["dev.psd", "silver.psd.gz", "raw/1835.jonasedli.sci-nat.psd"])
def test_the_output_is_valid(shared, tmp_path, name):
    udtools = pytest.importorskip("udtools")
    path, report = tmp_path / "out.conllu", io.StringIO()
    parsebridge.write(parsebridge.convert(shared / "data/icelandic" / name, "icepahc", "ud"), path, "ud")
    assert udtools.Validator(lang="is", level=2, output=report).validate_files([str(path)]).passed(), (
        report.getvalue()
    )
