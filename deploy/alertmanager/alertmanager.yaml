# A whole Alertmanager configuration. Copy the receiver and the two routes into yours.
route:
  receiver: default  # stands for the receiver that you have now
  routes:
    # First, so that no other route ends the search before it.
    - receiver: opdiag
      continue: true
      matchers:
        - alertname !~ "Opdiag.*|Watchdog|InfoInhibitor"
      group_by: [cluster, namespace, alertname]
      group_wait: 5s
      group_interval: 1m
      repeat_interval: 4h  # well below opdiag's incidents.stale_after

    # Your own routes go here.

    # Last. An alert that has matched any route no longer falls back on the default receiver, so this sends it there.
    - receiver: default

receivers:
  - name: default
  - name: opdiag
    webhook_configs:
      - url: http://opdiag.opdiag.svc:8080/alertmanager
        send_resolved: true
        http_config:
          authorization:
            credentials_file: /etc/alertmanager/secrets/opdiag-webhook/token
