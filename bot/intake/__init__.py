"""Where signals come from: Alertmanager's webhook, and the watchers of a cluster."""
