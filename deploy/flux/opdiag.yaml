# The chart is not published, so Flux reads it from your copy of this repository.
# The namespace and the Secret `opdiag` must exist: see docs/install.md.
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: opdiag
  namespace: opdiag
spec:
  url: https://git.example.com/platform/opdiag.git  # yours
  ref:
    branch: main
  interval: 1h
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: opdiag
  namespace: opdiag
spec:
  interval: 1h
  chart:
    spec:
      chart: deploy/chart
      reconcileStrategy: Revision
      sourceRef:
        kind: GitRepository
        name: opdiag
  upgrade:
    remediation:
      retries: 2
  values:
    image:
      repository: registry.example.com/opdiag  # yours
    config:
      slack:
        channel: C0123456789
      fixes:
        approvers: [S0123456789]
        allow:
          - actions: [flux-reconcile, flux-reset]
            namespaces: [flux-system]
