"""Small METS and ALTO issues, and the comparable content of a warehouse."""

_METS = """<mets xmlns="http://www.loc.gov/METS/" xmlns:xlink="http://www.w3.org/1999/xlink"
xmlns:m="http://www.loc.gov/mods/v3"><dmdSec ID="d"><mdWrap MDTYPE="MODS"><xmlData><m:mods>
<m:titleInfo><m:title>{title}</m:title></m:titleInfo><m:originInfo><m:dateIssued>{date}</m:dateIssued></m:originInfo>
</m:mods></xmlData></mdWrap></dmdSec>
<fileSec><fileGrp><file ID="f" MIMETYPE="text/xml"><FLocat xlink:href="1.xml"/></file></fileGrp></fileSec>
<structMap TYPE="PHYSICAL"><div DMDID="d"><div TYPE="PAGE" ORDER="1"><fptr FILEID="f"/></div></div></structMap>
<structMap TYPE="LOGICAL"><div TYPE="ISSUE" DMDID="d">{articles}</div></structMap></mets>"""
_ARTICLE = '<div ID="a{0}" TYPE="ARTICLE"><fptr><area FILEID="f" BEGIN="b{0}"/></fptr></div>'
_BLOCK = '<TextBlock ID="b{0}"><TextLine><String CONTENT="{1}"/></TextLine></TextBlock>'
_INCIDENTAL_COLUMNS = "^(run_id|batch|modified)$"


def build_issue(directory, words, title="Post", date="1900-01-02"):
    """The files of an issue with one article for each of `words`, whose ids end in a0, a1 and so on."""
    articles = "".join(map(_ARTICLE.format, range(len(words))))
    blocks = "".join(_BLOCK.format(index, word) for index, word in enumerate(words))
    return {
        f"{directory}/mets.xml": _METS.format(title=title, date=date, articles=articles),
        f"{directory}/1.xml": f"<alto><Layout><Page><PrintSpace>{blocks}</PrintSpace></Page></Layout></alto>",
    }


def read_audit_tables(work, collection):
    """A collection's results, in a form that is equal for two collections that hold the same."""
    names = "articles scores alignments truths sources batch_rejects quality_summary confusions validations"
    columns = (
        f"COLUMNS(lambda name: name != 'collection' AND NOT regexp_matches(name, '{_INCIDENTAL_COLUMNS}'))"
    )

    def read_table(name):
        rows = work.run_query(f"SELECT {columns} FROM {name} WHERE collection = '{collection}'")
        return sorted(
            repr([round(value, 9) if isinstance(value, float) else value for value in row]) for row in rows
        )

    counts = ", ".join(
        f"sum({name})" for name in ("articles", "articles_with_truth", "words", "files_read", "archives")
    )
    totals = work.run_query(
        f"SELECT {counts}, sum(records_rejected) FROM batches WHERE collection = '{collection}'"
    )
    return {name: read_table(name) for name in names.split()} | {"batches": totals}
