"""The few ways in which opdiag changes a cluster."""

from dataclasses import dataclass
from typing import Any

from bot.cluster.api import Api
from bot.cluster.discovery import path_of
from bot.cluster.errors import ApiError
from bot.config.fixes import Identity
from matchers.cluster import Resource
from matchers.objects import Object, Ref

_TEST_FAILED = "the server rejected our request"  # all that it says of a failed `test` operation


@dataclass(frozen=True)
class Patch:
    """A JSON patch. A failed `test` operation is a 422."""

    target: Ref
    operations: list[dict[str, Any]]


@dataclass(frozen=True)
class Create:
    body: Object

    @property
    def target(self) -> Ref:
        return Ref.of(self.body)


@dataclass(frozen=True)
class Delete:
    """A failed precondition is a 409. An eviction that a disruption budget forbids is a 429."""

    target: Ref
    preconditions: dict[str, str]
    evict: bool = False


Write = Patch | Create | Delete


async def send(api: Api, resource: Resource, write: Write, *, dry_run: bool, acting_as: Identity | None) -> Any:
    ref, headers = write.target, _impersonation(acting_as)
    query = {"fieldManager": "opdiag", "fieldValidation": "Strict"} | ({"dryRun": "All"} if dry_run else {})
    path = path_of(resource, ref.namespace, ref.name)
    match write:
        case Patch(operations=operations):
            headers["Content-Type"] = "application/json-patch+json"
            try:
                return await api.json("PATCH", path, query, body=operations, headers=headers)
            except ApiError as error:
                if error.status == 422 and str(error).startswith(_TEST_FAILED):
                    raise ApiError(422, f"{ref} has changed since it was read") from error
                raise
        case Create(body=body):
            return await api.json("POST", path_of(resource, ref.namespace), query, body=body, headers=headers)
        case Delete(preconditions=preconditions, evict=evict):
            # With a body, the server ignores ?dryRun and really deletes. So it goes in the body.
            options = {"preconditions": preconditions} | ({"dryRun": ["All"]} if dry_run else {})
            if not evict:
                return await api.json("DELETE", path, body=options, headers=headers)
            eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": ref.name}}
            body = eviction | {"deleteOptions": options}
            return await api.json("POST", f"{path}/eviction", query, body=body, headers=headers)


def _impersonation(identity: Identity | None) -> dict[str, str]:
    if identity is None:
        return {}
    return {"Impersonate-User": identity.user} | ({"Impersonate-Group": identity.group} if identity.group else {})
