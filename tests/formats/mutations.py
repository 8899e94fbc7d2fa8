"""Seeded file mutations: of random bytes, or of a format's structure."""

import copy
import datetime
import decimal
import io
import json
import re

import pyarrow as pa
import pyarrow.parquet as pq
from lxml import etree

from .samples import build_tar, build_zip

EDGE_STRINGS = [
    *("", " ", "-", "=", "#", "@", ".", "..", "/", "\\", '"', "%", "%00", "%ff"),
    *("é", "😀", "²", "١٨٧١", "\u2028"),
    *("0", "-1", "1e999", "nan", "inf", "0,5", "2147483648", "9" * 30, "9" * 5000, "x" * 300),
    *("0000", "9999-12-31", "1871-02-30", "01/02/1871", "31 Feb 1871"),
    *("1871 May 99999999999", "May 1871 1:2e9"),
    *("x-", "i-klingon", "en-u", "und-x-a", "de-de-de", "file:", "file:///", "//", "C:\\", "../../1.xml"),
    *("HypPart1", "HypPart2", "article", "page", "logical", "ocr_line", "ocrx_word", "ocr_carea"),
    *("hex", "idna", "utf-7", "utf-16", "unicode_escape", "undefined", "punycode", "cp037"),
]
EDGE_BYTES = [
    *(b"\0", b"\r", b"\n", b"\t", b'"', b"'", b",", b"<", b">", b"&", b"{", b"[", b"\x1a"),
    *(b"\xff" * 4, b"\0" * 8),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"\xef\xbf\xbf", b"\\ud800", b"\\u0000", b"+2AA-"),
    *(b"&#0;", b"&#xD800;", b"&#x110000;", b"&nbsp;", b"<!--", b"<!-- c -->", b"<?p i?>", b"<![CDATA[x]]>"),
    *(b"<!DOCTYPE a SYSTEM 'a'>", b"sep=", b"||@@||", b"[ GS_aligned] ", b"<a:b/>", b"</html>"),
]
EDGE_JSON = [
    *(None, True, 0, -1.5, 1e308, 10**40, float("nan")),
    *([], [None], [["a"]], {}, {"a": {"b": 1}}, "\ud800"),
]
EDGE_COLUMNS = [
    pa.array([None, None]),
    pa.array([float("nan"), float("inf")]),
    pa.array([2**63 - 1, -1]),
    pa.array([b"\xff", b"\0"]),
    pa.array([b"\xed\xa0\x80", b"a"]).view(pa.string()),
    pa.array([2**31 - 1, -(2**31)], pa.date32()),
    pa.array([2**62, 0], pa.timestamp("ms", "UTC")),
    pa.array([1, 2], pa.timestamp("ns", "Nowhere/Land")),
    pa.array([1, 2**62], pa.duration("s")),
    pa.array([datetime.time(1), None]),
    pa.array([decimal.Decimal("1871.0"), None]),
    pa.array([[1], []]),
    pa.array([{"a": "b"}, None]),
    pa.array([[("k", "v")], None], pa.map_(pa.string(), pa.string())),
    pa.array(["a", None]).dictionary_encode(),
]


def mutate_bytes(data, rng):
    data = bytearray(data)
    # Headers and indexes are at the start and the end.
    offset = rng.choice(
        [rng.randint(0, len(data))] * 3 + [rng.randrange(40), max(len(data) - rng.randrange(80), 0)]
    )
    match rng.randrange(7):
        case 0:
            del data[offset:]
        case 1:
            del data[offset : offset + rng.randint(1, 30)]
        case 2 | 3:
            data[offset : offset + 1] = rng.randbytes(1)
        case 4:
            data[offset:offset] = data[rng.randint(0, len(data)) :][: rng.randint(1, 60)]
        case 5:
            data[offset:offset] = rng.choice(EDGE_BYTES)
        case _:
            replacement = rng.choice(EDGE_BYTES)
            data[offset : offset + len(replacement)] = replacement
    return bytes(data)


def mutate_tokens(data, rng):
    """Replace a value or a name, or drop, repeat or move a line."""
    lines, tokens = data.split(b"\n"), list(re.finditer(rb"[\w.-]+", data))
    if tokens and rng.random() < 0.7:
        start, end = rng.choice(tokens).span()
        candidates = [rng.choice(EDGE_STRINGS).encode(), rng.choice(EDGE_BYTES), rng.choice(tokens)[0]]
        return data[:start] + rng.choice(candidates) + data[end:]
    line = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randint(0, len(lines)), line)
    return b"\n".join(lines)


def mutate_xml(data, rng):
    """Change the structure or the values of an XML document, and keep it well formed."""
    root = etree.fromstring(data)
    elements = list(root.iter())
    values = [value for element in elements for value in element.attrib.values()] or [""]
    for _ in range(rng.randint(1, 4)):
        target, other = rng.choice(elements), rng.choice(elements)
        value, name = rng.choice(rng.choice([EDGE_STRINGS, values])), rng.choice(target.keys() or ["ID"])
        match rng.randrange(9):
            case 0 if target.getparent() is not None:
                target.getparent().remove(target)
            case 1:
                other.insert(rng.randint(0, len(other)), copy.deepcopy(target))
            case 2:
                target.tag = other.tag
            case 3:
                target.attrib.pop(name, None)
            case 4:
                target.text = value
            case 5:
                target[:] = rng.sample(list(target), len(target))
            case 6 if rng.random() < 0.2:
                for _ in range(rng.choice([200, 1200])):
                    target = etree.SubElement(target, other.tag, other.attrib)
            case _:
                target.set(name, value)
    return etree.tostring(root)


def mutate_jsonl(data, rng):
    records = [json.loads(line) for line in data.splitlines()]
    record = rng.choice(records)
    record[rng.choice(list(record))] = rng.choice(rng.choice([EDGE_JSON, EDGE_STRINGS]))
    return "\n".join(map(json.dumps, records)).encode()


def mutate_parquet(data, rng):
    table = pq.read_table(io.BytesIO(data), use_threads=False)
    name = rng.choice([*table.column_names, "", "text.a"])
    return serialize_parquet(
        table.set_column(rng.randrange(table.num_columns), name, rng.choice(EDGE_COLUMNS))
    )


def serialize_parquet(table):
    buffer = io.BytesIO()
    pq.write_table(table, buffer, compression="none")
    return buffer.getvalue()


def build_shuffled_archive(files, rng):
    """A valid archive with shuffled members, the first of which may have an unusual name."""
    members = rng.sample(list(files.items()), len(files))
    prefix = rng.choice(EDGE_STRINGS)[:200]
    name, content = members[0]
    members[0] = rng.choice([prefix + name, f"{prefix}/{name}", name]), content
    return rng.choice([build_zip, build_tar])(dict(members))
