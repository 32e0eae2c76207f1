"""Text and objects in, a report out. Nothing here knows Slack, a store or a Kubernetes client."""
