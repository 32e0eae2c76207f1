"""Follow a symptom through a cluster to its cause. docs/diagnosis.md says how."""

from matchers.walk.diagnose import diagnose, diagnose_namespace, root_owner

__all__ = ["diagnose", "diagnose_namespace", "root_owner"]
