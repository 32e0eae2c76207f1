"""The service around `matchers`: one folder per step of the flow, and the adapters they share."""
