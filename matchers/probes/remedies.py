"""The one change that would cure a fault, as typed data. Every field comes from API objects, never from text."""

import json

from msgspec import Struct

from matchers.objects import Ref
from matchers.shell import kubectl_on


class Restart(Struct, frozen=True):
    workload: Ref

    @property
    def command(self) -> str:
        return kubectl_on("rollout restart", self.workload)


class ScaleUp(Struct, frozen=True):
    workload: Ref

    @property
    def command(self) -> str:
        return kubectl_on("scale", self.workload, "--replicas=1")


class RaiseMemory(Struct, frozen=True):
    workload: Ref
    container: str
    limit: str

    @property
    def command(self) -> str:
        return kubectl_on("set resources", self.workload, "-c", self.container, f"--limits=memory={self.limit}")


class DeletePod(Struct, frozen=True):
    pod: Ref

    @property
    def command(self) -> str:
        return kubectl_on("delete", self.pod)


class Uncordon(Struct, frozen=True):
    node: Ref

    @property
    def command(self) -> str:
        return kubectl_on("uncordon", self.node)


class LabelNamespace(Struct, frozen=True):
    namespace: Ref
    key: str
    value: str

    @property
    def command(self) -> str:
        return kubectl_on("label", self.namespace, f"{self.key}={self.value}", "--overwrite")


class MarkDefaultClass(Struct, frozen=True):
    storage_class: Ref

    @property
    def command(self) -> str:
        return kubectl_on("annotate", self.storage_class, "storageclass.kubernetes.io/is-default-class=true")


class SetField(Struct, frozen=True):
    target: Ref
    path: tuple[str, ...]
    value: bool | None

    @property
    def command(self) -> str:
        patch: object = self.value
        for key in reversed(self.path):
            patch = {key: patch}
        return kubectl_on("patch", self.target, "--type=merge", "-p", json.dumps(patch))


class RemoveFinalizer(Struct, frozen=True):
    target: Ref
    finalizer: str
    index: int

    @property
    def command(self) -> str:
        path = f"/metadata/finalizers/{self.index}"
        patch = [{"op": "test", "path": path, "value": self.finalizer}, {"op": "remove", "path": path}]
        return kubectl_on("patch", self.target, "--type=json", "-p", json.dumps(patch))


Remedy = (
    Restart
    | ScaleUp
    | RaiseMemory
    | DeletePod
    | Uncordon
    | LabelNamespace
    | MarkDefaultClass
    | SetField
    | RemoveFinalizer
)
