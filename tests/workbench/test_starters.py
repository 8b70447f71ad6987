import json

import jsonschema
import pytest
import yaml

from parsebridge.engine.runtime import heads
from parsebridge.rulebook import rule_set, rules, schemes
from parsebridge.rulebook.catalog import SHIPPED_RULES
from parsebridge.workbench.starters import KINDS, SCHEMA_NAME, schema_text

SCHEMA = json.loads(schema_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def complaints(path):
    """As an editor sees the file: with YAML's own types, and every key as text."""
    document = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))
    return [error.message[:200] for error in VALIDATOR.iter_errors(document)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_starter_works_as_it_is(cli, tmp_path, kind):
    path = tmp_path / "mine.yaml"
    assert cli("rules", "new", kind, path).exit_code == 0
    assert path.read_text().startswith(f"# yaml-language-server: $schema={SCHEMA_NAME}\n")
    assert (tmp_path / SCHEMA_NAME).read_text() == cli("rules", "schema").stdout
    assert not complaints(path)
    assert cli("rules", "check", path).exit_code == 0
    if "passes:" in path.read_text():
        assert cli("rules", "test", path).exit_code == 0
    else:
        assert "mine" in cli("routes", "--rules", path).stdout


@pytest.mark.parametrize(
    "arguments", ["conversion --from ptb --to sd", "conversion --to sd-basic", "extension --extends english"]
)
def test_a_starter_for_other_schemes_has_no_fault(cli, tmp_path, arguments):
    path = tmp_path / "my file.yaml"
    cli("rules", "new", *arguments.split(), path)
    assert "{}: {}".format(*arguments.replace("--", "").split()[-2:]) in path.read_text()
    assert cli("rules", "check", path).exit_code == 0


def test_nothing_is_overwritten_unasked(cli, write):
    path, schema = write("mine.yaml", "my work"), write(SCHEMA_NAME, "my schema")
    result = cli("rules", "new", "scheme", path)
    assert (result.exit_code, path.read_text()) == (1, "my work") and "--force" in result.stderr
    cli("rules", "new", "scheme", path, "--force")
    assert "scheme: mine" in path.read_text() and schema.read_text() == "my schema"


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("scheme gr.yaml", 1, "taken"),
        ("scheme mine", 1, "mine.yaml"),
        ("extension mine.yaml --extends ptb-to-grr", 1, "'ptb-to-gr'"),
        ("scheme mine.yaml --from ptb", 2, "goes with"),
    ],
)
def test_refusals(cli, tmp_path, monkeypatch, arguments, code, message):
    monkeypatch.chdir(tmp_path)
    result = cli("rules", "new", *arguments.split())
    assert result.exit_code == code and message in result.stderr and not list(tmp_path.iterdir())


def test_every_shipped_file_fits_the_schema():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    found = {path.name: complaints(path) for path in SHIPPED_RULES.glob("*/**/*.yaml")}
    assert len(found) > 20 and not {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize(
    "text", ["pases: []", "passes: [{name: p, rules: [{name: r}]}]", "scheme: s\nshape: x"]
)
def test_the_schema_finds_slips(write, text):
    assert complaints(write("mine.yaml", f"format: 1\n{text}"))


def test_the_schema_has_the_keys_and_choices_of_the_engine():
    keys = {name: part.get("properties", {}) for name, part in SCHEMA["definitions"].items()}
    assert set(keys["ruleFile"]) == set(rule_set.FILE_KEYS)
    assert set(keys["pass"]) == set(rules.PASS_KEYS)
    assert set(keys["rule"]) == set(rules.RULE_KEYS)
    assert set(keys["example"]) == set(rules.EXAMPLE_KEYS)
    assert set(keys["search"]) == set(heads.SEARCH_KEYS)
    assert set(keys["schemeFile"]) == set(schemes.SCHEME_KEYS)
    assert set(keys["pass"]["mode"]["enum"]) == set(rules.MODES)
    assert set(keys["schemeFile"]["shape"]["enum"]) == set(schemes.SHAPES)
    assert {"ptb", "enju-standoff"} < set(SCHEMA["definitions"]["format"]["enum"])
    assert {"gr", "leaf-ancestor"} < set(SCHEMA["definitions"]["metric"]["enum"])
