"""A cluster that can also be changed."""

from collections.abc import Sequence
from typing import Any, Protocol

from bot.cluster.api import Api
from bot.cluster.discovery import path_of
from bot.cluster.errors import ApiError
from bot.cluster.reader import Reader, trimmed
from matchers.cluster import Cluster
from matchers.objects import Object, Ref

JsonPatch = Sequence[dict[str, Any]]


class WritableCluster(Cluster, Protocol):
    async def patch(self, ref: Ref, operations: JsonPatch, *, dry_run: bool = False) -> Object:
        """Apply a JSON patch and return the result. Raises `ApiError`: 422 when a `test` operation fails."""


class LiveCluster(Reader):
    def __init__(self, api: Api, home_namespace: str) -> None:
        super().__init__(api)
        self.home_namespace = home_namespace
        """That of the kubeconfig's context, or of the bot's own pod: where narrow rights are most likely to hold."""

    async def patch(self, ref: Ref, operations: JsonPatch, *, dry_run: bool = False) -> Object:
        resource = await self.discovery.find(ref.group_kind)
        if resource is None:
            raise ApiError(404, f"the cluster does not serve {ref.kind}")
        patched = await self.api.json(
            "PATCH",
            path_of(resource, ref.namespace, ref.name),
            {"fieldManager": "opdiag", "fieldValidation": "Strict", **({"dryRun": "All"} if dry_run else {})},
            body=list(operations),
            headers={"Content-Type": "application/json-patch+json"},
        )
        return trimmed(patched, resource)
