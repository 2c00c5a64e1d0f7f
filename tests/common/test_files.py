import pytest

from ceo_core.common.base import BadInput
from ceo_core.common.files import decode_text, read_text, write_whole

TEXT = "unit;share\nCafé – “Nord”;12 €\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding), max_bytes=999) == TEXT


@pytest.mark.parametrize(
    ("words", "code_page"),
    [
        *[(words, "cp1252") for words in ("Café", "Müller & Söhne", "£5M", "€5M", "it’s")],
        ("A operação não dá lucro", "cp1252"),
        ("Склады и магазины", "cp1251"),
        ("Київ і Львів", "cp1251"),
        *[(words, "utf-8") for words in ("Łódź", "物流中心", "🚚 → ₹5", "encoding: cp1252, é")],
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "name,capital,talent,attention\nStores,60,60,60\nCloud,0,0,0\n{},40,40,40\n",
        "title: {}\nsummary: A small company with three units.\n",
    ],
)
def test_a_short_file_with_a_few_special_letters_is_read_as_written(form, words, code_page):
    text = form.format(words)
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert decode_text(text.encode(encoding), max_bytes=999) == text, encoding


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"x" * 1001, "larger than the limit of 1 kB"),
        (b"PK\x03\x04abc", "workbook"),
        (bytes(range(128)), "binary"),
        (bytes(100), "binary"),
        (TEXT.encode("utf-16")[:-1], "damaged"),
    ],
)
def test_what_is_not_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadInput, match=f"^case.csv .*{cause}"):
        decode_text(data, max_bytes=1000, name="case.csv")


def test_a_path_is_read_up_to_its_limit(tmp_path):
    path = tmp_path / "case.txt"
    path.write_bytes(b"12345")
    assert read_text(path, max_bytes=5) == "12345"
    with pytest.raises(BadInput, match="limit of 4 bytes"):
        read_text(path, max_bytes=4)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadInput, match=r"no file at .*absent"):
        read_text(tmp_path / "absent", max_bytes=5)
    with pytest.raises(BadInput, match="is a folder"):
        read_text(tmp_path, max_bytes=5)


@pytest.mark.parametrize("form", ['"{}"', "'{}'", " “{}” \n"])
def test_a_path_may_be_in_quotation_marks(form, tmp_path):
    (path := tmp_path / "my case.txt").write_text("Text")
    assert read_text(form.format(path), max_bytes=5) == "Text"


def test_a_write_that_fails_leaves_no_part_behind(tmp_path):
    (taken := tmp_path / "library" / "case.yaml").mkdir(parents=True)
    with pytest.raises(BadInput, match="cannot be written"):
        write_whole(taken, "title: A case")
    assert list(taken.parent.iterdir()) == [taken]
