apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-25T04:31:55Z'
    labels:
      kubernetes.io/metadata.name: kiali
    name: kiali
    resourceVersion: '266'
    uid: 03967dbc-4f1d-42e8-b64f-e5910768f381
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: '0'
      volumes.kubernetes.io/controller-managed-attach-detach: 'true'
    creationTimestamp: '2026-12-25T04:31:54Z'
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: lab-node
      kubernetes.io/os: linux
    name: lab-node
    resourceVersion: '502'
    uid: 3b8f3fea-c4c7-4c82-a16a-678c0942c4be
  spec: {}
  status:
    addresses:
    - address: 10.88.0.1
      type: InternalIP
    - address: lab-node
      type: Hostname
    allocatable:
      cpu: '2'
      ephemeral-storage: 264212084Ki
      hugepages-1Gi: '0'
      hugepages-2Mi: '0'
      memory: 24578792Ki
      pods: '110'
    capacity:
      cpu: '2'
      ephemeral-storage: 264212084Ki
      hugepages-1Gi: '0'
      hugepages-2Mi: '0'
      memory: 24681192Ki
      pods: '110'
    conditions:
    - lastHeartbeatTime: '2026-12-25T04:32:25Z'
      lastTransitionTime: '2026-12-25T04:31:54Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-12-25T04:32:25Z'
      lastTransitionTime: '2026-12-25T04:31:54Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-12-25T04:32:25Z'
      lastTransitionTime: '2026-12-25T04:31:54Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-12-25T04:32:25Z'
      lastTransitionTime: '2026-12-25T04:31:54Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    nodeInfo:
      architecture: amd64
      bootID: ''
      containerRuntimeVersion: containerd://1.6.20
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: v1.34.3
      machineID: ''
      operatingSystem: linux
      osImage: Debian GNU/Linux 12 (bookworm)
      systemUUID: ''
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2026-12-25T04:31:55Z'
    generation: 1
    name: helmreleases.helm.toolkit.fluxcd.io
    resourceVersion: '272'
    uid: 5f6eecdb-2160-4e3b-ac10-597d13cdd2c8
  spec:
    conversion:
      strategy: None
    group: helm.toolkit.fluxcd.io
    names:
      kind: HelmRelease
      listKind: HelmReleaseList
      plural: helmreleases
      shortNames:
      - hr
      singular: helmrelease
    scope: Namespaced
    versions:
    - name: v2
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
      served: true
      storage: true
  status:
    acceptedNames:
      kind: HelmRelease
      listKind: HelmReleaseList
      plural: helmreleases
      shortNames:
      - hr
      singular: helmrelease
    conditions:
    - lastTransitionTime: '2026-12-25T04:31:55Z'
      message: no conflicts found
      reason: NoConflicts
      status: 'True'
      type: NamesAccepted
    - lastTransitionTime: '2026-12-25T04:31:55Z'
      message: the initial names have been accepted
      reason: InitialNamesAccepted
      status: 'True'
      type: Established
    storedVersions:
    - v2
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    creationTimestamp: '2026-12-25T04:31:58Z'
    name: kiali-operator
    resourceVersion: '275'
    uid: d073bc78-e615-4c78-a169-0d65487530a8
  rules:
  - apiGroups:
    - ''
    resources:
    - namespaces
    verbs:
    - get
    - list
    - watch
    - patch
  - apiGroups:
    - kiali.io
    resources:
    - '*'
    verbs:
    - get
    - list
    - watch
    - patch
    - update
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata:
    creationTimestamp: '2026-12-25T04:31:58Z'
    name: kiali-operator
    resourceVersion: '276'
    uid: edd21185-57de-42d9-b567-18bac0e62015
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: kiali-operator
  subjects:
  - kind: ServiceAccount
    name: kiali-operator
    namespace: kiali
kind: List
