"""Joins a METS that lists an issue's pages with a second METS that has its articles, as BnF delivers them."""

from dataclasses import replace

from ocraudit.formats.mets.issue import Issue, IssueMetadata, number_addresses


def join_article_map(first: Issue, second: Issue) -> Issue | None:
    """One issue from two METS with common pages, in either order. None unless one is the other's article map."""
    pairs = ((first, second), (second, first))
    for manifest, article_map in pairs:
        if article_map.address in manifest.article_maps:
            return _merge_issues(manifest, article_map)
    for manifest, article_map in pairs:
        if article_map.items and not manifest.items:
            return _merge_issues(manifest, article_map)
    return None


def _merge_issues(manifest: Issue, article_map: Issue) -> Issue:
    canonical = {address: manifest.aliases.get(address, address) for address in article_map.pages}
    canonical |= {address: alias for alias, address in article_map.aliases.items() if alias in manifest.pages}
    items = [
        replace(item, areas=[area._replace(address=canonical[area.address]) for area in item.areas])
        for item in article_map.items
    ]
    extra_pages = dict.fromkeys(address for address in canonical.values() if address not in manifest.pages)
    pages = number_addresses({**manifest.pages, **extra_pages})
    aliases = {alias: canonical.get(address, address) for alias, address in article_map.aliases.items()}
    return replace(
        manifest,
        metadata=_merge_metadata(manifest.metadata, article_map.metadata),
        pages=pages,
        items=[*manifest.items, *items] if manifest.has_article_map else items or manifest.items,
        text_copies=[*manifest.text_copies, *article_map.text_copies],
        aliases={
            alias: address for alias, address in (aliases | manifest.aliases).items() if alias not in pages
        },
        paths=article_map.paths | manifest.paths,
        versions=article_map.versions | manifest.versions,
        article_maps=[address for address in manifest.article_maps if address != article_map.address],
        awaits_manifest=False,
        has_article_map=True,
    )


def _merge_metadata(manifest: IssueMetadata, article_map: IssueMetadata) -> IssueMetadata:
    """The more complete record, which has the better id, with its null fields taken from the other."""
    preferred, other = sorted(
        (manifest, article_map), key=lambda record: not (record.publication and record.date)
    )
    return IssueMetadata(
        preferred.issue_id,
        preferred.publication or other.publication,
        preferred.date or other.date,
        (preferred if preferred.date or not other.date else other).year or other.year,
        preferred.language or other.language,
        preferred.edition or other.edition,
    )
