"""The live cluster, through kubernetes_asyncio: raw JSON in and out, never the client's models."""

from bot.cluster.connecting import NoCluster, connect
from bot.cluster.live import LiveCluster

__all__ = ["LiveCluster", "NoCluster", "connect"]
