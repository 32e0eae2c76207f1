# What kube-prometheus does not say about operators. Prometheus must scrape the operators' own /metrics.
# An alert keeps its target's labels, by which opdiag finds the pod or the Service to diagnose.
groups:
  - name: opdiag.operators
    rules:
      # A failing object is retried at least every 17 minutes, so a shorter window would flap.
      - alert: OperatorReconcileErrors
        expr: |
          sum without (result) (rate(controller_runtime_reconcile_total{result="error"}[30m]))
            / sum without (result) (rate(controller_runtime_reconcile_total[30m]))
          > 0.5
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Most reconciliations of the controller {{ $labels.controller }} fail.

      - alert: OperatorReconcileHangs
        expr: workqueue_longest_running_processor_seconds{job!~"apiserver|kubelet|kube-.*"} > 900
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: One item of the queue {{ $labels.name }} has been worked on for more than 15 minutes.

      - alert: OperatorWorkQueueStuck
        expr: |
          sum without (priority) (workqueue_depth{job!~"apiserver|kubelet|kube-.*"}) > 0
            and rate(workqueue_work_duration_seconds_count[10m]) == 0
          unless on (job, instance) max by (job, instance) (leader_election_master_status) == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: The queue {{ $labels.name }} holds work, and none of it gets done.

      - alert: OperatorHasNoLeader
        expr: max without (instance, pod, node) (leader_election_master_status{job!~"kube-.*"}) == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No replica holds the lease {{ $labels.name }}, so nothing is reconciled.

      - alert: OperatorKeepsLosingItsLease
        expr: resets(leader_election_master_status{job!~"kube-.*"}[1h]) >= 3
        labels:
          severity: warning
        annotations:
          summary: The lease {{ $labels.name }} was lost {{ $value }} times in an hour.

      - alert: AdmissionWebhookFailing
        expr: |
          sum by (cluster, name) (
            rate(apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error"}[10m])
          ) > 0
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: The API server refuses writes because it failed calling webhook "{{ $labels.name }}".

      - alert: AdmissionWebhookSkipped
        expr: sum by (cluster, name) (rate(apiserver_admission_webhook_fail_open_count[10m])) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: The API server cannot call the webhook {{ $labels.name }}, and admits objects without it.
