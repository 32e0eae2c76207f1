# The same receiver, for the Prometheus Operator. It belongs in Alertmanager's namespace, beside the Secret.
#
# The operator limits it to alerts from that namespace, unless the Alertmanager resource has
#   spec.alertmanagerConfigMatcherStrategy.type: None
#
# An alert that matches this route no longer falls back on your default receiver. End your own routes with one that
# names that receiver and has no matchers, as alertmanager.yaml does.
apiVersion: monitoring.coreos.com/v1alpha1
kind: AlertmanagerConfig
metadata:
  name: opdiag
  namespace: monitoring
spec:
  route:
    receiver: opdiag
    continue: true
    matchers:
      - name: alertname
        matchType: "!~"
        value: Opdiag.*|Watchdog|InfoInhibitor
    groupBy: [cluster, namespace, alertname]
    groupWait: 5s
    groupInterval: 1m
    repeatInterval: 4h
  receivers:
    - name: opdiag
      webhookConfigs:
        - url: http://opdiag.opdiag.svc:8080/alertmanager
          sendResolved: true
          httpConfig:
            authorization:
              credentials:
                name: opdiag-webhook
                key: token
