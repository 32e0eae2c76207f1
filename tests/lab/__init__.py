"""A throwaway, real Kubernetes cluster and the other servers that the tests need. See docs/testing.md."""
