"""How a draft's items refer to its risks and bets, and keeping that through changes."""

from collections.abc import Iterator

from ceo_core.library.document import as_list, title_in, value_at
from ceo_core.library.fitting import LINKS
from ceo_core.library.flaw import Path
from ceo_core.library.implied import TITLED, find_index, give_ids
from ceo_core.library.stock import Fields


def targets(tree: Fields, path: Path) -> dict[str, str]:
    """What the field at a path can refer to: each title, by id. An item cannot name itself."""
    found = _candidates(_identities(tree), str(path[-1]))
    return {item["id"]: item["title"] for at, item in found.items() if at != path[:-1]}


def chosen_ids(tree: Fields, path: Path) -> list[str]:
    """The ids that the field at a path means. A name that means nothing stays as it is."""
    items = [*_candidates(_identities(tree), str(path[-1])).values()]
    names = filter(None, as_list(value_at(tree, path)))
    found = ((name, find_index(name, items, "title")) for name in names)
    return [*dict.fromkeys(name if i is None else items[i]["id"] for name, i in found)]


def pin_links(tree: Fields) -> None:
    """Make every reference an id that its risk or bet states, so that any title can change."""
    owners = {item["id"]: at for at, item in _identities(tree).items()}
    for path, ids in [(path, chosen_ids(tree, path)) for path in _links(tree)]:
        value_at(tree, path[:-1])[path[-1]] = (
            ids[0] if path[-1] == "risk" and len(ids) == 1 else ids
        )
        for id in ids:
            if (at := owners.get(id)) and at[0] in LINKS[str(path[-1])]:
                value_at(tree, at)["id"] = id


def dependants(tree: Fields, at: Path) -> list[str]:
    """The titles of the items that refer to the one at a path."""
    id = _identities(tree).get(at, {}).get("id")
    users = [path[:-1] for path in _links(tree) if id in chosen_ids(tree, path)]
    return [*dict.fromkeys(title_in(value_at(tree, user)) or "Untitled" for user in users)]


def ids_in_use(tree: Fields) -> set[str]:
    """Every item's id, and those that are still referred to though their items are gone."""
    named = {id for path in _links(tree) for id in chosen_ids(tree, path)}
    return named | {item["id"] for item in _identities(tree).values()}


def _items(tree: Fields) -> Iterator[tuple[Path, Fields]]:
    for group in TITLED:
        for i, item in enumerate(as_list(tree.get(group))):
            if item:
                yield (group, i), item


def _identities(tree: Fields) -> dict[Path, Fields]:
    """Each item's title, and the id that the reader will give it."""
    found = {
        at: {"title": title_in(item) or "Untitled"} | ({"id": item["id"]} if item.get("id") else {})
        for at, item in _items(tree)
    }
    give_ids([*found.values()], "title")
    return found


def _candidates(identities: dict[Path, Fields], field: str) -> dict[Path, Fields]:
    return {at: item for at, item in identities.items() if at[0] in LINKS[field]}


def _links(tree: Fields) -> list[Path]:
    items = [*_items(tree), (("twin",), tree.get("twin") or {})]
    return [(*at, field) for at, item in items for field in LINKS if item.get(field)]
