"""Manages the links that make someone a host, and withdraws them.

The host's link reaches the table alone. The owner, and the editor who started a table, each have a link of their own
to it, which also reaches the game's files. It is derived from their key and the host's, so renewing either ends it.
"""

import hmac
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from tuckbox.protocol.messages import Changes, Closed, Door
from tuckbox.protocol.requests import Hello
from tuckbox.room.admission import Admitted, admit
from tuckbox.room.ledger import Entry, Ledger
from tuckbox.room.limits import Limits
from tuckbox.room.membership import Designer, Membership, Person, keys_match
from tuckbox.sight.log import LogEntry

_BROKEN = "The game's files cannot be used as they are. Whoever opens this table by the designer's link is told why."
_WAITING = "The game's files have changed, and the changes wait for a host."


def designers_key(secret: str, host_key: str) -> str:
    """It gives away neither of the two, and its first word tells it apart from the host's."""
    return f"own-{hmac.new(secret.encode(), host_key.encode(), 'sha256').hexdigest()[:28]}"


def admit_by_any_link(
    ledger: Ledger, hello: Hello, present: Collection[int], secrets: Mapping[Designer, str], limits: Limits | None
) -> Admitted | Door | Closed:
    """A designer comes in as any host does, and is then marked as the designer."""
    before = ledger.membership
    designer = _designer_of(before, hello, secrets)
    hello = replace(hello, key=before.host_key) if designer else hello
    answer = admit(ledger, hello, present, limits, is_owner=designer == "owner")
    if not isinstance(answer, Admitted):
        return answer
    entry = answer.entry or Entry()
    membership = entry.membership or before
    person = membership.people[answer.person]
    if not designer and before.is_host(person.id):
        return answer
    if person.designer != designer:
        entry.membership = membership.with_person(replace(person, designer=designer))
        return Admitted(person.id, entry)
    return answer


def is_from_a_host(membership: Membership, hello: Hello, secrets: Mapping[Designer, str]) -> bool:
    known = membership.holder_of(hello.token)
    return keys_match(hello.key, membership.host_key) or bool(
        _designer_of(membership, hello, secrets) or (known and known.host)
    )


def _designer_of(membership: Membership, hello: Hello, secrets: Mapping[Designer, str]) -> Designer:
    known = (
        who for who, secret in secrets.items() if keys_match(hello.key, designers_key(secret, membership.host_key))
    )
    return next(known, "")


def with_a_new_host_key(membership: Membership, key: str, renewer: Person | None) -> Entry:
    """The renewer stays a host, as does anyone whose link reaches further than the renewer's."""

    def stays(person: Person) -> bool:
        if renewer is None:
            return False
        return person.id == renewer.id or person.outranks(renewer)

    told = [LogEntry(f"{renewer.name if renewer else 'The owner'} renewed the host's link.", notable=True)]
    for person in membership.people.values():
        if person.host and not stays(person):
            membership = membership.with_person(replace(person, host=False, designer=""))
            told.append(LogEntry(f"{person.name} is no longer a host.", notable=True))
    return Entry(membership=replace(membership, host_key=key), told=told)


def changes_for(host: Person, changes: Changes) -> Changes:
    """A plain host is not shown the sentences that name the game's files or quote from them."""
    if host.designer:
        return replace(changes, reaches_files=True)
    problems, why_draft = (_BROKEN,) if changes.problems else (), (_WAITING,) if changes.why_draft else ()
    return replace(changes, problems=problems, why_draft=why_draft, folder="", is_a_copy=False, link_problems=())
