"""The plugins that give a pod its network and its volumes, each of which runs as a pod on the same node."""

from collections.abc import Callable

from matchers import kinds
from matchers.objects import Object, Ref, dig, name_of
from matchers.patterns import regex
from matchers.probes.owners import live, pods_of
from matchers.probes.storage import provisions
from matchers.probes.verdicts import Lead
from matchers.probes.view import View

_NETWORK_PLUGIN = regex(
    r"\b(?:antrea|aws-node|calico|canal|cilium|cni|flannel|kindnet|kube-ovn|kube-router|multus|ovnkube|weave-net)\b"
)


async def network_plugin(view: View, pod: Object) -> tuple[Lead, ...]:
    return await _beside(view, pod, lambda daemon: bool(_NETWORK_PLUGIN.search(name_of(daemon))))


async def volume_plugin(view: View, pod: Object, volume: Object) -> tuple[Lead, ...]:
    driver = dig(volume, "spec", "csi", "driver")
    return await _beside(view, pod, lambda daemon: provisions(daemon, driver)) if driver else ()


async def _beside(view: View, pod: Object, is_plugin: Callable[[Object], bool]) -> tuple[Lead, ...]:
    daemons = filter(is_plugin, await view.all_of([kinds.DAEMON_SET]))
    agents = [agent for daemon in daemons for agent in live(await pods_of(view, daemon))]
    node = dig(pod, "spec", "nodeName")
    return tuple(Lead(Ref.of(agent), narrow=True) for agent in agents if dig(agent, "spec", "nodeName") == node)
