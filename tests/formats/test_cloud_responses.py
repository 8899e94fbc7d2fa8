"""The variants of Textract, Google Vision and Azure responses."""

import json

import pytest

from .engine_samples import build_azure, build_textract_blocks, build_vision_annotation, build_vision_word


@pytest.fixture
def read_response(read_input):
    return lambda response: read_input({"p.json": json.dumps(response)})


def test_textract_lines_without_words_keep_their_confidence(read_response):
    block = {"BlockType": "LINE", "Text": "The ferry left.", "Confidence": 90, "Relationships": None}
    article = read_response({"Blocks": [block]}).article
    assert (article.text, article.engine_confidence) == ("The ferry left.", pytest.approx(0.9))


def test_textract_layout_gives_the_order_and_tables_repeat_no_word(read_response):
    def build_parent(block_type, *children):
        return {
            "BlockType": block_type,
            "Id": children[0] + block_type,
            "Relationships": [{"Type": "CHILD", "Ids": children}],
        }

    blocks = build_textract_blocks("left1\nright1\nleft2\nright2\nfooter")
    blocks += [
        build_parent("LAYOUT_TEXT", "l0-0", "l0-2"),
        build_parent("LAYOUT_TABLE", "l0-1", "l0-3", "l0-0"),
    ]
    blocks += [build_parent("CELL", "w0-1-0"), {"BlockType": "QUERY_RESULT", "Text": "answer"}]
    assert read_response({"Blocks": blocks}).article.text == "left1\nleft2\n\nright1\nright2\n\nfooter"


def test_a_paginated_textract_result_is_read_only_with_all_parts(read_input):
    first_page, second_page = build_textract_blocks("a\nb", "c")[:5], build_textract_blocks("a\nb", "c")[5:]
    blocks = [block | {"Page": 3} for block in first_page] + [block | {"Page": 4} for block in second_page]
    parts = [{"JobStatus": "SUCCEEDED", "Blocks": part} for part in (blocks[:2], blocks[2:4], blocks[4:])]
    files = {str(number): json.dumps(part) for number, part in enumerate(parts, 1)}
    files["first_page"] = json.dumps({"JobStatus": "SUCCEEDED", "NextToken": "t", "Blocks": blocks[:5]})
    result = read_input(files | {"all.json": json.dumps(parts)})
    assert [(article.text, article.pages) for article in result.articles] == [("a\nb", [3]), ("c", [4])]
    assert all("paginated" in result.outcomes[name].reason for name in files)


def test_vision_breaks_decide_the_spaces_and_hyphens(read_response):
    breaks = [
        ("“", None),
        ("The", "SPACE"),
        ("har", "HYPHEN"),
        ("bour", None),
        (",", "SURE_SPACE"),
        ("mid-", "HYPHEN"),
        ("day", "LINE_BREAK"),
    ]
    words = [build_vision_word(*values) for values in [*breaks, ("東京", None), ("の", None)]]
    words.append(build_vision_word("end", property={"detectedBreak": {"type": "SPACE", "isPrefix": True}}))
    article = read_response({"fullTextAnnotation": build_vision_annotation(words)}).article
    assert (article.text, article.engine_confidence) == ("“The har-\nbour, mid-\nday\n東京の end", None)


@pytest.mark.parametrize(
    "convert_key", [str, {"full_text_annotation": "fullTextAnnotation"}.get], ids=["snake", "camel"]
)
def test_vision_from_the_python_client_has_numeric_breaks_and_zero_defaults(read_response, convert_key):
    def build_word(text, break_number):
        symbol = {"text": text, "confidence": 0.0, "property": {"detected_break": {"type_": break_number}}}
        return {"symbols": [symbol], "confidence": 0.0}

    annotation = build_vision_annotation(
        [build_word("a", 1), build_word("b", 0), build_word("c", 3), build_word("d", 5)]
    )
    article = read_response({convert_key("full_text_annotation"): annotation, "error": None}).article
    assert (article.text, article.engine_confidence) == ("a bc\nd", None)


@pytest.mark.parametrize(
    "response",
    [
        {"responses": [{"fullTextAnnotation": {"text": "The ferry left.\n", "pages": []}}]},
        {"textAnnotations": [{"description": "The ferry left.\n"}, {"description": "The"}]},
        build_vision_annotation([build_vision_word(word) for word in ("The", "ferry", "left.")]),
    ],
    ids=["only text", "only entities", "only the annotation"],
)
def test_a_trimmed_vision_response_gives_its_text_once(read_response, response):
    assert read_response(response).article.text == "The ferry left."


def test_a_vision_file_response_declares_its_page_numbers(read_response):
    pages = [
        {"fullTextAnnotation": {"text": "a"}, "context": {"pageNumber": 21}},
        {"context": {"pageNumber": 22}},
    ]
    result = read_response({"responses": [{"inputConfig": {}, "responses": pages, "totalPages": 30}]})
    assert [(article.text, article.pages) for article in result.articles] == [("a", [21]), ("", [22])]


WORDS = [
    {"text": text, "confidence": 0.5, "boundingBox": [0, 0, 9, 0, 9, 9, 0, 9]} for text in ("Die", "Fähre")
]
LINES = [{"text": "Die Fähre", "words": WORDS}]
POINTS = [{"x": 0, "y": 0}, {"x": 9, "y": 9}]
POINT_LINE = {"text": "Die Fähre", "boundingPolygon": POINTS, "words": WORDS}
SPAN_PAGE = {
    "page_number": 1,
    "lines": [{"content": "Die", "polygon": POINTS, "spans": [{"offset": 0, "length": 3}]}],
    "words": [
        {"content": "Die", "confidence": 0.25, "span": {"offset": 0, "length": 3}},
        {"content": "Fähre", "confidence": 0.75, "span": {"offset": 4, "length": 5}},
    ],
}
LEGACY_LINE = {
    "boundingBox": "1,2,3,4",
    "words": [{"boundingBox": "1,2,3,4", "text": word["text"]} for word in WORDS],
}
LABELLED_LINE = {"text": "Die Fähre", "words": [word | {"confidence": "Low"} for word in WORDS]}
AZURE_RESPONSES = {
    "Read 3": (
        {"status": "succeeded", "analyzeResult": {"readResults": [{"language": "de", "lines": LINES}]}},
        0.5,
        "de",
    ),
    "Read 2": (
        {"status": "Succeeded", "recognitionResults": [{"page": 1, "lines": [LABELLED_LINE]}]},
        None,
        None,
    ),
    "Recognize Text": ({"status": "Succeeded", "recognitionResult": {"lines": LINES}}, 0.5, None),
    "Image Analysis": (
        {"metadata": {"width": 9, "height": 9}, "readResult": {"blocks": [{"lines": [POINT_LINE]}]}},
        0.5,
        None,
    ),
    "Image Analysis preview": ({"readResult": {"content": "Die Fähre", "pages": [SPAN_PAGE]}}, 0.5, None),
    "legacy OCR": (
        {"language": "de", "orientation": "Up", "regions": [{"lines": [LEGACY_LINE]}]},
        None,
        "de",
    ),
    "unknown language": ({"language": "unk", "regions": [{"lines": [LEGACY_LINE]}]}, None, None),
    "Python client": (
        {"api_version": "1", "model_id": "read", "pages": [SPAN_PAGE], "languages": None},
        0.5,
        None,
    ),
    "only content": ({"analyzeResult": {"content": "Die Fähre"}}, None, None),
}


@pytest.mark.parametrize("variant", AZURE_RESPONSES)
def test_every_azure_api_gives_the_same_words(read_response, variant):
    response, confidence, language = AZURE_RESPONSES[variant]
    article = read_response(response).article
    assert (article.text.split(), article.engine_confidence, article.language) == (
        ["Die", "Fähre"],
        confidence,
        language,
    )


def test_the_text_of_an_azure_line_decides_its_spaces(read_response):
    words = [{"text": text, "confidence": 0.5} for text in ("東", "京", "is", "big", ".")]
    page = {"lines": [{"text": "東京 is big.", "words": words}, {"text": "all words", "words": words[:1]}]}
    assert read_response({"analyzeResult": {"readResults": [page]}}).article.text == "東京 is big.\nall words"


def test_azure_paragraphs_are_blocks(read_response):
    response = json.loads(build_azure("aa\nbb\ncc"))
    spans = [{"offset": 0, "length": 5}, {"offset": 6, "length": 2}]
    response["analyzeResult"]["paragraphs"] = [{"content": "a copy", "spans": [span]} for span in spans]
    assert read_response(response).article.text == "aa\nbb\n\ncc"


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (
            {"JobStatus": "FAILED", "StatusMessage": "Bad image", "DetectDocumentTextModelVersion": "1.0"},
            "Bad image",
        ),
        ({"responses": [{"error": {"code": 3, "message": "Bad image data."}}]}, "Bad image data."),
        ({"status": "running", "createdDateTime": "", "lastUpdatedDateTime": ""}, "running"),
        ({"Blocks": [{"BlockType": "LINE", "Text": 7}]}, "malformed Textract JSON: Blocks.0.Text"),
        (build_vision_annotation([build_vision_word("a", "GAP")]), "unknown detectedBreak type 'GAP'"),
        ({"analyzeResult": {"documents": []}}, "without a page"),
    ],
)
def test_a_failed_or_invalid_response_is_rejected_with_its_cause(read_response, response, cause):
    assert cause in read_response(response).reason
