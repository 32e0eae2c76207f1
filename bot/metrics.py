"""Everything that `GET /metrics` reports."""

from prometheus_client import Counter, Gauge, Histogram

WEBHOOKS = Counter("opdiag_webhooks", "Webhook deliveries, by the HTTP status of the answer.", ["status"])
DIAGNOSES = Histogram("opdiag_diagnosis_seconds", "How long a diagnosis takes.")
SLACK_CALLS = Counter("opdiag_slack_calls", "Calls to Slack, by method and result.", ["method", "result"])
FIXES = Counter("opdiag_fixes", "Steps of fixes, by action and the state reached.", ["action", "state"])
LOG_GAPS = Counter("opdiag_log_gaps", "Stretches of a followed log that went unread, by reason.", ["reason"])
UP = Gauge("opdiag_component_up", "Whether a connection or a watcher works.", ["component"])
