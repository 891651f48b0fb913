import json
from unittest import mock

import pytest

from game.core.errors import Refusal
from game.storage import documents
from game.storage.documents import MAX_BYTES, MAX_CONTAINERS, MAX_DEPTH, Damaged, Document, TooNew


@pytest.fixture
def path(tmp_path):
    return tmp_path / "party.json"


def holding(value):
    return f'{{"version": 1, "value": {value}}}'


def nested(depth):
    return holding("[" * (depth - 1) + "]" * (depth - 1))


FAULTS = {
    "empty": ("", "not valid JSON at line 1"),
    "cut short": ('{"version": 1,\n"value"', "not valid JSON at line 2"),
    "after blank lines": ("\n\n{]", "not valid JSON at line 3"),
    "a list": ("[1]", "not a JSON object"),
    "no version": ("{}", '"version" is missing'),
    "version 0": ('{"version": 0}', '"version" is missing or wrong'),
    "version true": ('{"version": true}', '"version" is missing or wrong'),
    "NaN": (holding("NaN"), "not valid JSON"),
    "infinite": (holding("1e999"), "a number in it is too long"),
    "long number": (holding("9" * 5000), "a number in it is too long"),
    "too deep": (nested(MAX_DEPTH + 1), "more than 32 levels"),
    "far too deep": (nested(200_000), "more than 32 levels"),
    "too many": (holding("[" + "[]," * MAX_CONTAINERS + "0]"), "more than 500000 lists"),
    "too long a list": (holding("[" + "0," * documents.MAX_VALUES + "0]"), "more than 1500000 values"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_with_its_file(path, fault):
    text, reason = FAULTS[fault]
    path.write_text(text)
    with pytest.raises(Damaged, match=rf"party\.json: .*{reason}"):
        documents.read(path, 1)


def test_the_deepest_allowed_is_read(path):
    path.write_text(nested(MAX_DEPTH))
    assert documents.read(path, 1) == json.loads(nested(MAX_DEPTH))


def test_too_big_a_file_is_refused(path):
    path.write_text(holding(0).ljust(MAX_BYTES + 1))
    with pytest.raises(Refusal, match="over the limit of 20 MB"):
        documents.read(path, 1)


def test_an_older_version_is_read_and_a_newer_one_refused(path):
    path.write_text('{"version": 2}')
    assert documents.read(path, 3) == {"version": 2}
    with pytest.raises(TooNew, match="newer version"):
        documents.read(path, 1)


@pytest.mark.parametrize("text", ['"\\', "{0} %s", "a\r\nb\u2028", "\0", "おばけ👻", "caf\udce9", "\\\udce9"])
def test_any_text_comes_back_as_it_went_in(path, text):
    path.write_bytes(documents.encode({"version": 1, text: text}))
    assert documents.read(path, 1) == {"version": 1, text: text}


def document(path):
    warnings = []
    return Document(path, 1, lambda found: documents.take(found, "value", int), warnings.append), warnings


def test_a_document_is_saved_loaded_and_discarded(path):
    party, warnings = document(path)
    assert party.load() is None
    assert party.save({"value": 3})
    assert party.load() == 3
    party.discard()
    assert (path.exists(), warnings) == (False, [])


def test_discarding_spares_a_newer_file(path):
    path.write_text('{"version": 2}')
    document(path)[0].discard()
    assert path.read_text() == '{"version": 2}'


@pytest.mark.parametrize(
    ("step", "warning"), [("replace", "damaged and was left as it is"), ("open", "cannot be read (denied)")]
)
def test_a_file_that_cannot_be_moved_or_read_is_not_written_over(path, step, warning):
    path.write_text("precious")
    party, warnings = document(path)
    with mock.patch(f"pathlib.Path.{step}", side_effect=PermissionError(13, "denied")):
        assert not party.save({"value": 3})
    assert path.read_text() == "precious"
    assert warning in warnings[0]


def test_a_document_that_lacks_a_field_without_a_default_is_set_aside_and_the_field_is_named(path):
    path.write_text(holding('"three"'))
    party, warnings = document(path)
    assert party.load() is None
    assert warnings == [
        'party.json was damaged. It is kept as party.json.damaged-1. ("value" is missing or wrong)'
    ]


def test_a_mended_document_is_used_but_not_written_where_no_copy_can_be_kept(path):
    path.write_text(holding("3,"))
    party, warnings = document(path)
    with mock.patch("tempfile.mkstemp", side_effect=PermissionError(13, "denied")):
        assert party.load() == 3
        assert not party.save({"value": 4})
    assert path.read_text() == holding("3,")
    assert warnings[0] == "party.json has a mistake at line 1. The rest of it was read."
