import csv
import io
import json
import random
import struct
from html import escape

import pytest
import xlwt
from openpyxl import Workbook
from openpyxl.comments import Comment

from ingest.links.lists.delimited import delimited_rows
from ingest.links.lists.files import list_links
from ingest.pipeline.layouts import puzzlink_layouts
from tests.links.samples import PENPA
from tests.links.saving import AKARI, MASYU, docx, mail, opendocument, relations, run, saved, unzipped, zipped

HOME, _, FRAGMENT = PENPA.partition("#")


def listed(content, name="list"):
    return list_links(name, content.encode() if isinstance(content, str) else content, puzzlink_layouts())


def found(content, name="list"):
    return [(link.line, link.error.code if link.error else link.url) for link in listed(content, name)]


def xlsx(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    ("encoding", "heading", "setter"),
    [
        ("cp932", "題名,作者,リンク", "山田"),
        ("cp1251", "Название,Автор,Ссылка", "Иванов"),
        ("cp1252", "a,b,c", "Jürgen"),
    ],
)
def test_a_sheet_in_a_national_encoding_however_long_its_links(encoding, heading, setter):
    content = f"{heading}\r\n" + f"1,{setter},{PENPA}\r\n" * 5
    assert listed(content.encode(encoding), "a.csv")[0].columns[heading.split(",")[1]] == setter


@pytest.mark.parametrize("later", ["Pearls", '"Pearls, black"'])
def test_an_unclosed_quote_takes_no_other_row(later):
    links = listed(f'Title,Link\n"Big one,{AKARI}\nSmall,{PENPA}\n{later},{MASYU}\n', "a.csv")
    titles = [(link.line, link.columns["Title"]) for link in links]
    assert titles == [(2, '"Big one'), (3, "Small"), (4, later.strip('"'))]


def test_any_well_quoted_table_is_read_as_written():
    chance = random.Random(3)
    for _ in range(200):
        rows = [["x" + "".join(chance.choices('a,"\n\r é', k=4)) + "x" for _ in range(3)] for _ in range(3)]
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        read = delimited_rows("sep=,\n" + text.getvalue(), "a.csv")
        assert [[cell.text for cell in row.cells.values()] for row in read] == rows


@pytest.mark.parametrize(
    ("formula", "outcome"),
    [
        ('=HYPERLINK("https://puzz.link/p?"&TRIM(A2),"Play")', AKARI),
        ("=HYPERLINK('The site''s'!$A$1&(A3))", AKARI),
        ('=HYPERLINK(SUBSTITUTE("https://puzz.link/p?#","#",A3))', AKARI),
        ('=HYPERLINK(VLOOKUP(A2,Other!A:B,2,FALSE),"Play")', "unread-formula"),
        ('=HYPERLINK(Site&A3,"Play")', "unread-formula"),
        ('=HYPERLINK(A1:A3,"Play")', "unread-formula"),
        ("=HYPERLINK(B2)", "unread-formula"),
        ('="https://puzz.link/p?"&MID(A2,2,99)', "unread-formula"),
    ],
)
def test_a_formula_is_worked_out_or_reported(formula, outcome):
    book = xlsx(["Code", "Link"], [" akari/3/3/j4j ", formula], ["=TRIM(A2)"])
    book.create_sheet("The site's")["A1"] = '="https:/"&"/puzz.link"&"/p"&"?"'
    assert found(saved(book))[0] == (2, outcome)


def test_a_cell_that_holds_the_start_of_the_addresses_is_no_bad_link():
    book = xlsx(["Code", "Link"], ["akari/3/3/j4j", '=HYPERLINK(Sites!A1&A2,"Play")'])
    book.create_sheet("Sites")["A1"] = "https://puzz.link/p?"
    assert found(saved(book)) == [(2, AKARI)]


def test_a_formula_that_came_out_empty_is_no_link():
    parts = unzipped(saved(xlsx(["Link"], [AKARI], ['=IF(B3="","",HYPERLINK(Site&B3))'])))
    parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace(b'"A3"', b'"A3" t="str"')
    assert found(zipped(parts)) == [(2, AKARI)]


def test_links_on_shapes_and_in_comments():
    book = xlsx([AKARI])
    book.active["A1"].comment = Comment(f"Harder: {MASYU}", "A setter")
    shape = {"xl/drawings/_rels/drawing1.xml.rels": relations(PENPA)}
    assert found(zipped(unzipped(saved(book)) | shape)) == [(1, AKARI), (None, MASYU), (None, PENPA)]


def test_a_strict_workbook_keeps_its_hyperlinks():
    book = xlsx(["Play"])
    book.active["A1"].hyperlink = AKARI
    parts = unzipped(saved(book))
    for space in (b"spreadsheetml", b"officeDocument"):
        usual, strict = b"schemas.openxmlformats.org/%b/2006" % space, b"purl.oclc.org/ooxml/%b" % space
        parts = {name: part.replace(usual, strict) for name, part in parts.items()}
    assert found(zipped(parts)) == [(1, AKARI)]


def xls_hyperlink(row, column, address, fragment):
    guids = (
        bytes.fromhex("d0c9ea79f9bace118c8200aa004ba90b"),
        bytes.fromhex("e0c9ea79f9bace118c8200aa004ba90b"),
    )
    address, fragment = (f"{text}\0".encode("utf-16-le") for text in (address, fragment))
    body = struct.pack("<4H16sII16sI", row, row, column, column, guids[0], 2, 0xB, guids[1], len(address))
    body += address + struct.pack("<I", len(fragment) // 2) + fragment
    return struct.pack("<HH", 0x1B8, len(body)) + body


def test_an_old_workbook():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Old")
    for row, link in enumerate(["Link", AKARI, "Play", xlwt.Formula(f'HYPERLINK("{MASYU}";"Play")')]):
        sheet.write(row, 1, link)
    sheet.write(0, 0, "Points")
    sheet.write_merge(1, 2, 0, 0, 5)
    records = sheet.get_biff_data()
    sheet.get_biff_data = lambda: records[:-4] + xls_hyperlink(2, 1, HOME, FRAGMENT) + records[-4:]
    data = saved(book)
    assert found(data) == [(2, AKARI), (3, PENPA), (4, "unread-formula")]
    assert listed(data)[1].columns == {"Points": "5", "Link": "Play"}


def test_a_libreoffice_sheet():
    def cell(content="", more=""):
        return f"<table:table-cell {more}>{content and f'<text:p>{content}</text:p>'}</table:table-cell>"

    formula = escape('of:=HYPERLINK("https://puzz.link/p?"&[$Mine.$A$5];"Play")')
    day = 'office:value-type="date" office:date-value="2024-05-01"'
    rows = [
        ("", cell("Day") + cell("Link")),
        ('table:number-rows-repeated="2"', cell()),
        ("", cell("1 May", day) + cell(f'<text:a xlink:href="{escape(PENPA)}">Play</text:a>')),
        ("", cell("akari/3/3/j4j") + cell("Play", f'table:formula="{formula}"')),
        ('table:number-rows-repeated="1048000"', cell(more='table:number-columns-repeated="16384"')),
    ]
    table = "".join(f"<table:table-row {more}>{cells}</table:table-row>" for more, cells in rows)
    shape = f'<table:shapes><draw:a xlink:href="{MASYU}"/></table:shapes>'
    data = opendocument("spreadsheet", f'<table:table table:name="Mine">{shape}{table}</table:table>')
    assert found(data) == [(4, PENPA), (5, AKARI), (None, MASYU)]
    assert (listed(data)[0].sheet, listed(data)[0].columns) == ("Mine", {"Day": "2024-05-01", "Link": "Play"})


def test_a_libreoffice_document():
    body = f"<text:h>Two</text:h><text:p>{AKARI[:9]}<text:span>{AKARI[9:]}</text:span><text:s/>ok</text:p>"
    body += f'<text:p><text:a xlink:href="{MASYU}">Play</text:a></text:p>'
    assert found(opendocument("text", body)) == [(2, AKARI), (3, MASYU)]


def test_a_word_file_with_typed_linked_and_field_addresses():
    def mark(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    code = escape(f' HYPERLINK "{HOME}" \\l "{FRAGMENT}" \\t "_blank" ')
    field = f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>"
    field += mark("separate") + run("Play") + mark("end")
    link = f'<w:hyperlink r:id="r1">{run("Play")}</w:hyperlink>'
    data = docx(
        run(AKARI[:20]) + run(AKARI[20:]), run("https://example.com/rules"), link, field, address=MASYU
    )
    assert found(data) == [(1, AKARI), (3, MASYU), (4, PENPA)]


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable"])
def test_a_mail_gives_each_link_once(encoding):
    words = f"Héllo\n{PENPA}\n> {PENPA}\n{AKARI[:28]}…\n--\nhttps://example.com/me\n"
    html = f'<p><a href="{escape(PENPA)}">one</a>\n<a href="{AKARI}">{AKARI[:28]}…</a></p>'
    assert [link.url for link in listed(mail(words, html, encoding=encoding))] == [PENPA, AKARI]


PICTURE = "https://api.example.com/thumbnail/fpuzzlesN4IgzglgXgpiBcBOANCA_512x512.svg"
MESSAGES = [
    {
        "ts": "1",
        "text": f"Today: <{AKARI}>\nHave fun",
        "attachments": [{"from_url": AKARI, "image_url": PICTURE}],
    },
    {"ts": "2", "text": "Nice one", "avatar": "https://example.com/me"},
    {"ts": "3", "text": "", "embeds": [{"url": MASYU}]},
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(MESSAGES, indent=1)),
        ("a.txt", f"[01/05/2024 10:00] Ann\n{AKARI}\n\n{{Embed}}\n{AKARI}\nhttps://example.com/me\n{MASYU}"),
        ("a.html", f'<html><a href="{AKARI}">a</a>\n<div><a href="{AKARI}">\n<img src="{PICTURE}">\n{MASYU}'),
        ("a.csv", f"Author,Content\nAnn,{AKARI}\nBo,Nice one\nBo,https://example.com/me\nAnn,{MASYU}"),
        ("a.csv", f"Wer,Was\nAnn,Heute: {AKARI}\nBo,Danke\nAnn,Und noch {MASYU}"),
    ],
)
def test_a_chat_gives_no_previews_and_no_problems(name, content):
    assert [link.url for link in listed(content, name)] == [AKARI, MASYU]


@pytest.mark.parametrize("line", ["have fun", "2024"])
def test_the_line_after_a_whole_link_stays_out_although_it_would_fit(line):
    link = "https://puzz.link/p?ripple/5/4/0000000z"
    assert found(f"{link}\n{line}") == [(1, link)]


def test_a_link_wrapped_just_before_its_last_part_is_joined():
    start, ending = "https://puzz.link/p?fillomino/10/10/zzzzz", "0" * 35 + "1"
    assert found(f"{start}\n{ending}") == [(1, start + ending)]
