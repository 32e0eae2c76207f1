"""The recordings as one cluster in memory, which a fix can change."""

import asyncio
from pathlib import Path

import jsonpatch

from bot.cluster.errors import ApiError
from bot.cluster.writes import Create, Patch, Write
from bot.config.fixes import Identity
from matchers import kinds
from matchers.objects import Object, Ref, dig
from matchers.snapshot import Snapshot, load_snapshot

RECORDINGS = Path(__file__).with_name("recordings")
INCIDENTS = ("awx", "minio", "openshift", "etcd", "kiali")


class RecordedCluster(Snapshot):
    """No controller runs here. Where a fix was also recorded, its sequel shows what the real cluster did next."""

    def __init__(self) -> None:
        parts = [load_snapshot(RECORDINGS / name) for name in INCIDENTS]
        super().__init__(
            [obj for part in parts for obj in part.objects.values()],
            {key: text for part in parts for key, text in part.container_logs.items()},
            now=max(part.now for part in parts),
            captured={kind: [""] for part in parts for kind in part.captured or ()},
        )
        sequels = [(name, load_snapshot(folder)) for name in INCIDENTS for folder in RECORDINGS.glob(f"{name}.*/")]
        self._sequels = sorted(sequels, key=lambda sequel: sequel[1].now)
        self.recovered: asyncio.Queue[str] = asyncio.Queue()
        """The names of the incidents whose sequel has been played."""

    async def write(self, write: Write, *, dry_run: bool = False, acting_as: Identity | None = None) -> Object | None:
        if isinstance(write, Create) and write.target.group_kind == kinds.EVENT:
            return write.body
        if not isinstance(write, Patch):
            raise ApiError(405, "a recording can only be patched")
        # To Kubernetes an absent field tests equal to null. To the library it is an error.
        checkable = [step for step in write.operations if step["op"] != "test" or step["value"] is not None]
        try:
            patched: Object = jsonpatch.apply_patch(self.objects[write.target], checkable)
        except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException) as error:
            raise ApiError(422, str(error)) from None
        if not dry_run:
            self.objects[write.target] = patched
            self._play_sequel(write.target, patched)
        return patched

    def _play_sequel(self, ref: Ref, patched: Object) -> None:
        for name, sequel in self._sequels:
            if dig(sequel.objects.get(ref), "spec") == patched["spec"]:
                self.objects = {other: obj for other, obj in self.objects.items() if other.namespace != ref.namespace}
                self.objects |= sequel.objects
                self.container_logs |= sequel.container_logs
                self.now = max(self.now, sequel.now)
                self.recovered.put_nowait(name)
                return
