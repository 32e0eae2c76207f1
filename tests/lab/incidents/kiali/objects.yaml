apiVersion: v1
kind: Namespace
metadata: {name: kiali}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmreleases.helm.toolkit.fluxcd.io}
spec:
  group: helm.toolkit.fluxcd.io
  scope: Namespaced
  names: {kind: HelmRelease, plural: helmreleases, shortNames: [hr]}
  versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: kiali-operator, namespace: kiali}
spec:
  interval: 10m
  chart:
    spec:
      chart: kiali-operator
      version: 1.70.0
      sourceRef: {kind: HelmRepository, name: kiali, namespace: flux-system}
status:
  observedGeneration: 1
  lastAttemptedRevision: 1.70.0
  lastAttemptedReleaseAction: install
  storageNamespace: kiali
  conditions:
    - type: Ready
      status: "True"
      reason: InstallSucceeded
      message: Helm install succeeded for release kiali/kiali-operator.v1 with chart kiali-operator@1.70.0
      observedGeneration: 1
      lastTransitionTime: "@TIME@"
  history:
    - {name: kiali-operator, namespace: kiali, version: 1, status: deployed, chartName: kiali-operator, chartVersion: 1.70.0, appVersion: v1.70.0,
       firstDeployed: "@TIME@", lastDeployed: "@TIME@"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kiali-operator, namespace: kiali}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: kiali-operator}
rules:
  - {apiGroups: [""], resources: [namespaces], verbs: [get, list, watch, patch]}
  - {apiGroups: [kiali.io], resources: ["*"], verbs: [get, list, watch, patch, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: kiali-operator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kiali-operator}
subjects: [{kind: ServiceAccount, name: kiali-operator, namespace: kiali}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kiali-operator
  namespace: kiali
  labels:
    app.kubernetes.io/name: kiali-operator
    app.kubernetes.io/instance: kiali-operator
    app.kubernetes.io/version: v1.70.0
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: kiali-operator-1.70.0
    helm.toolkit.fluxcd.io/name: kiali-operator
    helm.toolkit.fluxcd.io/namespace: kiali
  annotations:
    meta.helm.sh/release-name: kiali-operator
    meta.helm.sh/release-namespace: kiali
spec:
  selector:
    matchLabels: &pod {app.kubernetes.io/name: kiali-operator, app.kubernetes.io/instance: kiali-operator}
  template:
    metadata: {labels: *pod}
    spec:
      serviceAccountName: kiali-operator
      containers:
        - name: operator
          image: quay.io/kiali/kiali-operator:v1.70.0
          args: [--zap-log-level=info, --leader-election-id=kiali-operator]
          env: [{name: WATCH_NAMESPACE, value: ""}]
          ports: [{name: http-metrics, containerPort: 8080}]
          resources:
            requests: {cpu: 10m, memory: 64Mi}
