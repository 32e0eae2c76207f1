# The fields of Flux's, Argo CD's and OLM's kinds that a fix reads or writes, with the names and types of their specs:
#   fluxcd/helm-controller       api/v2/helmrelease_types.go, docs/spec/v2/helmreleases.md
#   fluxcd/kustomize-controller  docs/spec/v1/kustomizations.md
#   argoproj/argo-cd             docs/user-guide/sync-kubectl.md, auto_sync.md
#   operator-framework/api       pkg/operators/v1alpha1/installplan_types.go
# A list stands for an array of its item, and a name for a type. No other field is accepted, outside `status`.
helm.toolkit.fluxcd.io/v2 HelmRelease:
  spec:
    suspend: boolean
    driftDetection: {mode: string}
    chart: {spec: {chart: string, version: string, sourceRef: {kind: string, name: string}}}
kustomize.toolkit.fluxcd.io/v1 Kustomization:
  spec: {suspend: boolean, path: string}
argoproj.io/v1alpha1 Application:
  spec:
    syncPolicy: {automated: {selfHeal: boolean, enabled: boolean}, syncOptions: [string]}
  operation:
    initiatedBy: {username: string}
    sync: {prune: boolean, revision: string, revisions: [string], syncOptions: [string], syncStrategy: {hook: {force: boolean}}}
operators.coreos.com/v1alpha1 InstallPlan:
  spec: {approval: string, approved: boolean, clusterServiceVersionNames: [string]}
