"""Builds the output of OCR engines. Each of `pages` is a text whose lines end in a newline.

Word `index` of line `row` has the box (100 * index, 30 * row, 100 * index + 90, 30 * row + 20). A page is 800 by 600.
"""

import json
import zlib
from xml.sax.saxutils import escape

CONFIDENCE = 0.75
TSV_HEADER = "level\tpage_num\tblock_num\tpar_num\tline_num\tword_num\tleft\ttop\twidth\theight\tconf\ttext\n"
ABBYY_NAMESPACE = "http://www.abbyy.com/FineReader_xml/FineReader10-schema-v1.xml"


def lay_out_page(text):
    """For each line, its words with their boxes."""
    return [
        [
            (word, (100 * index, 30 * row, 100 * index + 90, 30 * row + 20))
            for index, word in enumerate(line.split())
        ]
        for row, line in enumerate(text.splitlines())
    ]


def join_line(line):
    return " ".join(word for word, _ in line)


def list_corners(box):
    left, top, right, bottom = box
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def build_abbyy_page(*lines):
    """A `page` element. Each of `lines` is the markup inside a `line`."""
    content = "".join(f"<line>{line}</line>" for line in lines)
    block = f'<block blockType="Text" l="1" t="2" r="3" b="4"><text><par>{content}</par></text></block>'
    return f'<page width="800" height="600" resolution="300">{block if lines else ""}</page>'


def build_abbyy(*pages):
    def build_line(line):
        template = '<charParams l="{}" t="{}" r="{}" b="{}" charConfidence="75">{}</charParams>'
        words = ("".join(template.format(*box, escape(char)) for char in word) for word, box in line)
        space = '<charParams charConfidence="255"> </charParams>'
        return f'<formatting lang="EnglishUnitedStates">{space.join(words)}</formatting>'

    content = "".join(build_abbyy_page(*map(build_line, lay_out_page(text))) for text in pages)
    return f'<document xmlns="{ABBYY_NAMESPACE}">{content}</document>'


def build_djvu_document(*layers):
    """A DjVu XML document. Each of `layers` is the markup inside a page's `HIDDENTEXT`."""
    objects = "".join(
        f'<OBJECT width="800" height="600"><PARAM name="DPI"/><HIDDENTEXT>{layer}</HIDDENTEXT></OBJECT><MAP/>'
        for layer in layers
    )
    return f"<!DOCTYPE DjVuXML><DjVuXML><HEAD>file.djvu</HEAD><BODY>{objects}</BODY></DjVuXML>"


def build_djvu(*pages):
    def build_layer(text):
        template = '<WORD coords="{0},{3},{2},{1},{3}" x-confidence="75">{4}</WORD>'
        lines = (
            "".join(template.format(*box, escape(word)) for word, box in line) for line in lay_out_page(text)
        )
        content = "".join(f"<LINE>{line}</LINE>\n" for line in lines)
        return f"<PAGECOLUMN><REGION><PARAGRAPH>{content}</PARAGRAPH></REGION></PAGECOLUMN>"

    return build_djvu_document(*map(build_layer, pages))


def build_tsv(*pages):
    rows = []
    for number, text in enumerate(pages, 1):
        rows.append((1, number, 0, 0, 0, 0, 0, 0, 800, 600, -1, ""))
        for row, line in enumerate(lay_out_page(text), 1):
            rows.append((4, number, 1, 1, row, 0, 0, 0, 800, 20, -1, ""))
            rows += [
                (5, number, 1, 1, row, index, *box[:2], 90, 20, 75.0, word)
                for index, (word, box) in enumerate(line, 1)
            ]
    return TSV_HEADER + "".join("\t".join(map(str, row)) + "\n" for row in rows)


def build_textract_blocks(*pages):
    def build_block(block_type, identifier, children=(), **values):
        links = (
            {"Relationships": [{"Type": "CHILD", "Ids": [child["Id"] for child in children]}]}
            if children
            else {}
        )
        return {"BlockType": block_type, "Id": identifier, **values, **links}

    blocks = []
    for number, text in enumerate(pages):
        lines, words = [], []
        for row, line in enumerate(lay_out_page(text)):
            children = []
            for word, (left, top, _, _) in line:
                box = {"Left": left / 800, "Top": top / 600, "Width": 90 / 800, "Height": 20 / 600}
                values = {"Text": word, "Confidence": 75.0, "Geometry": {"BoundingBox": box}}
                children.append(build_block("WORD", f"w{number}-{row}-{left}", **values))
            lines.append(
                build_block("LINE", f"l{number}-{row}", children, Text=join_line(line), Confidence=99.0)
            )
            words += children
        blocks += [build_block("PAGE", f"p{number}", lines), *lines, *words]
    return blocks


def build_textract(*pages):
    response = {"DocumentMetadata": {"Pages": len(pages)}, "Blocks": build_textract_blocks(*pages)}
    return json.dumps(response, ensure_ascii=False)


def build_vision_word(text, break_type=None, **values):
    symbols = [{"text": char} for char in text]
    if break_type:
        symbols[-1]["property"] = {"detectedBreak": {"type": break_type}}
    return {"symbols": symbols, **values}


def build_vision_annotation(words, text=""):
    languages = {"detectedLanguages": [{"languageCode": "en", "confidence": 1}]}
    page = {
        "property": languages,
        "width": 800,
        "height": 600,
        "blocks": [{"paragraphs": [{"words": words}]}],
    }
    return {"pages": [page], "text": text}


def build_google_vision(*pages):
    def build_response(text):
        words = [
            build_vision_word(
                word,
                "EOL_SURE_SPACE" if box == line[-1][1] else "SPACE",
                confidence=CONFIDENCE,
                boundingBox={"vertices": [{"x": x, "y": y} if x else {"y": y} for x, y in list_corners(box)]},
            )
            for line in lay_out_page(text)
            for word, box in line
        ]
        summary = [{"locale": "en", "description": text}, *({"description": word} for word in text.split())]
        return (
            {"textAnnotations": summary, "fullTextAnnotation": build_vision_annotation(words, text)}
            if text
            else {}
        )

    return json.dumps({"responses": list(map(build_response, pages))}, ensure_ascii=False)


def build_azure(*pages):
    """A Document Intelligence response."""
    content, results = "", []
    for number, text in enumerate(pages, 1):
        lines, words = [], []
        for line in lay_out_page(text):
            lines.append(
                {
                    "content": join_line(line),
                    "spans": [{"offset": len(content), "length": len(join_line(line))}],
                }
            )
            for word, box in line:
                polygon = [value for corner in list_corners(box) for value in corner]
                span = {"offset": len(content), "length": len(word)}
                words.append({"content": word, "polygon": polygon, "confidence": CONFIDENCE, "span": span})
                content += word + " "
        results.append({"pageNumber": number, "width": 800, "height": 600, "words": words, "lines": lines})
    languages = [{"locale": "en", "spans": [{"offset": 0, "length": len(content)}], "confidence": 0.9}]
    result = {"apiVersion": "2024-11-30", "modelId": "prebuilt-read", "content": content, "pages": results}
    return json.dumps(
        {"status": "succeeded", "analyzeResult": result | {"languages": languages}}, ensure_ascii=False
    )


def build_pdf_stream(data, entries=b""):
    return b"<< %s /Length %d >>\nstream\n%s\nendstream" % (entries, len(data), data)


def build_pdf(*pages, image=b"\0", is_compressed=False, trailer=b""):
    """A PDF whose pages have invisible text in cp1252 over the grey pixels `image`."""
    children = b" ".join(b"%d 0 R" % (4 + 3 * index) for index in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R /Lang (en-GB) >>",
        b"<< /Type /Pages /Count %d /Kids [%s] >>" % (len(pages), children),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
    ]
    image_entries = b"/Subtype /Image /ColorSpace /DeviceGray /BitsPerComponent 8 /Height 1 /Width %d" % len(
        image
    )
    for text in pages:
        operators = b"q 800 0 0 600 0 0 cm /I Do Q\n" + b"".join(
            b"BT 3 Tr /F 10 Tf %d %d Td <%s> Tj ET\n"
            % (box[0], 600 - box[3], word.encode("cp1252").hex().encode())
            for line in lay_out_page(text)
            for word, box in line
        )
        resources = b"<< /Font << /F 3 0 R >> /XObject << /I %d 0 R >> >>" % (len(objects) + 3)
        objects += [
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 800 600] /Resources %s /Contents %d 0 R >>"
            % (resources, len(objects) + 2),
            build_pdf_stream(zlib.compress(operators), b"/Filter /FlateDecode")
            if is_compressed
            else build_pdf_stream(operators),
            build_pdf_stream(image, image_entries),
        ]
    data, table = bytearray(b"%PDF-1.4\n"), b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    ending = b"trailer\n<< /Size %d /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n" % (
        len(objects) + 1,
        trailer,
        len(data),
    )
    return bytes(data + table + ending)


BUILDERS = {
    "abbyy": (".xml", build_abbyy),
    "djvu": (".xml", build_djvu),
    "tesseract_tsv": (".tsv", build_tsv),
    "textract": (".json", build_textract),
    "google_vision": (".json", build_google_vision),
    "azure": (".json", build_azure),
    "pdf": (".pdf", build_pdf),
}
"""The extension and the builder of each format."""
