# The alert that announces each incident. Like most alerts, they name a symptom.
kiali:
  labels: {alertname: OperatorReconcileErrors, severity: critical, namespace: kiali, deployment: kiali-operator}
  annotations:
    summary: Operator is failing to reconcile.
    description: 100% of reconciliations by kiali/kiali-operator end in an error.
awx:
  labels: {alertname: OperatorReconcileStalled, severity: warning, namespace: awx, deployment: awx-operator-controller-manager}
  annotations:
    summary: A reconciliation has not finished.
    description: awx/awx-operator-controller-manager has a reconciliation that is still running.
minio:
  labels: {alertname: MinIOTenantNotInitialized, severity: warning, namespace: object-store, statefulset: archive-pool-0}
  annotations:
    summary: MinIO tenant is not initialized.
    description: Tenant object-store/archive has not reached the Initialized state.
openshift:
  labels: {alertname: ClusterVersionFailing, severity: critical, namespace: openshift-cluster-version, deployment: cluster-version-operator}
  annotations:
    summary: The cluster-version operator cannot apply the release.
    description: Release 4.0.0-0.5 is stuck at manifest 61 of 305.
etcd:
  labels: {alertname: etcdHighNumberOfFailedGRPCRequests, severity: warning, namespace: fleet, pod: inventory-etcd-0}
  annotations:
    summary: etcd cluster has a high number of failed gRPC requests.
    description: 100% of Put and Range requests fail on inventory-etcd-0.
