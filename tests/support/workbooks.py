"""Writes the smallest XLSX and ODS files that spreadsheets accept."""

import io
import zipfile
from xml.sax.saxutils import escape

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in members.items():
            archive.writestr(name, body)
    return file.getvalue()


def xlsx(extra="", shared="", **sheets):
    """Each sheet is a list of rows. `extra` is XML for more rows, and `shared` a shared text."""

    def cell(address, value):
        if isinstance(value, str):
            return f'<c r="{address}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{address}"><v>{value}</v></c>'

    members, listed, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), start=1):
        body = "".join(
            f'<row r="{y}">{"".join(cell(f"{chr(65 + x)}{y}", v) for x, v in enumerate(row))}</row>'
            for y, row in enumerate(rows, start=1)
        )
        members[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet><sheetData>{body}{extra}</sheetData></worksheet>"
        )
        listed += f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>'
        links += (
            f'<Relationship Id="s{n}" Type="{_RELATIONS}/worksheet" Target="worksheets/{n}.xml"/>'
        )
    book = f'<Relationship Id="b" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    members["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    members["xl/sharedStrings.xml"] = f"<sst><si><t>{shared}</t></si></sst>"
    members["xl/workbook.xml"] = (
        f'<workbook xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>'
    )
    return zipped(members)


def ods_row(cells, down=1, across=1):
    def cell(value):
        start = f'<table:table-cell table:number-columns-repeated="{across}"'
        if value == "":
            return f"{start}/>"
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"{start} office:value-type={kind}>{text}</table:table-cell>"

    body = "".join(map(cell, cells))
    return f'<table:table-row table:number-rows-repeated="{down}">{body}</table:table-row>'


def ods(rows, extra=""):
    table = f'<table:table table:name="Words">{"".join(map(ods_row, rows))}{extra}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )
