"""Follow a symptom through a cluster to its cause. docs/diagnosis.md says how."""

from matchers.walk.diagnose import Ownership, diagnose, diagnose_namespace, root_owner, trace_owner

__all__ = ["Ownership", "diagnose", "diagnose_namespace", "root_owner", "trace_owner"]
