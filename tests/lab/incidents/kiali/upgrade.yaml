apiVersion: apps/v1
kind: Deployment
metadata:
  name: kiali-operator
  namespace: kiali
  labels: {app.kubernetes.io/version: v1.71.0, helm.sh/chart: kiali-operator-1.71.0}
spec:
  template:
    spec:
      containers: [{name: operator, image: "quay.io/kiali/kiali-operator:v1.71.0"}]
---
# The new pod is Ready, so Flux counts the upgrade a success.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: kiali-operator, namespace: kiali}
spec:
  chart:
    spec: {version: 1.71.0}
status:
  observedGeneration: 2
  lastAttemptedRevision: 1.71.0
  lastAttemptedReleaseAction: upgrade
  conditions:
    - type: Ready
      status: "True"
      reason: UpgradeSucceeded
      message: Helm upgrade succeeded for release kiali/kiali-operator.v2 with chart kiali-operator@1.71.0
      observedGeneration: 2
      lastTransitionTime: "@TIME@"
  history:
    - {name: kiali-operator, namespace: kiali, version: 2, status: deployed, chartName: kiali-operator, chartVersion: 1.71.0, appVersion: v1.71.0,
       firstDeployed: "@INSTALLED@", lastDeployed: "@TIME@"}
    - {name: kiali-operator, namespace: kiali, version: 1, status: superseded, chartName: kiali-operator, chartVersion: 1.70.0, appVersion: v1.70.0,
       firstDeployed: "@INSTALLED@", lastDeployed: "@INSTALLED@"}
