# What Flux does once the chart is pinned: one more upgrade, to the older version.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kiali-operator
  namespace: kiali
  labels: {app.kubernetes.io/version: v1.70.0, helm.sh/chart: kiali-operator-1.70.0}
spec:
  template:
    spec:
      containers: [{name: operator, image: "quay.io/kiali/kiali-operator:v1.70.0"}]
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: kiali-operator, namespace: kiali}
spec:
  chart:
    spec: {version: 1.70.0}
status:
  observedGeneration: 3
  lastAttemptedRevision: 1.70.0
  conditions:
    - type: Ready
      status: "True"
      reason: UpgradeSucceeded
      message: Helm upgrade succeeded for release kiali/kiali-operator.v3 with chart kiali-operator@1.70.0
      observedGeneration: 3
      lastTransitionTime: "@TIME@"
  history:
    - {name: kiali-operator, namespace: kiali, version: 3, status: deployed, chartName: kiali-operator, chartVersion: 1.70.0, appVersion: v1.70.0,
       firstDeployed: "@INSTALLED@", lastDeployed: "@TIME@"}
    - {name: kiali-operator, namespace: kiali, version: 2, status: superseded, chartName: kiali-operator, chartVersion: 1.71.0, appVersion: v1.71.0,
       firstDeployed: "@INSTALLED@", lastDeployed: "@INSTALLED@"}
