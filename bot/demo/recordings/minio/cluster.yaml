apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    labels:
      kubernetes.io/metadata.name: minio-operator
    name: minio-operator
    resourceVersion: '377'
    uid: 29bcb19b-a951-40b1-9b19-6fb0de3cb4ce
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    labels:
      kubernetes.io/metadata.name: object-store
    name: object-store
    resourceVersion: '341'
    uid: 2d2a6f88-e2c7-4853-94f9-9437afb7d893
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
    creationTimestamp: '2026-12-25T03:35:37Z'
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: lab-node
      kubernetes.io/os: linux
    name: lab-node
    resourceVersion: '502'
    uid: 79ad1612-c002-4f52-8788-08acfb1726cb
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
    - lastHeartbeatTime: '2026-12-25T03:36:08Z'
      lastTransitionTime: '2026-12-25T03:35:37Z'
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastHeartbeatTime: '2026-12-25T03:36:08Z'
      lastTransitionTime: '2026-12-25T03:35:37Z'
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2026-12-25T03:36:08Z'
      lastTransitionTime: '2026-12-25T03:35:37Z'
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: 'False'
      type: PIDPressure
    - lastHeartbeatTime: '2026-12-25T03:36:08Z'
      lastTransitionTime: '2026-12-25T03:35:37Z'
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
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: 'yes'
    creationTimestamp: '2026-12-25T03:35:47Z'
    finalizers:
    - kubernetes.io/pv-protection
    name: archive-disk-0
    resourceVersion: '368'
    uid: 78435936-1279-441d-a9b7-4bb07c4f5e7d
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 500Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data0-archive-pool-0-0
      namespace: object-store
      resourceVersion: '361'
      uid: 6ef14054-7d40-4b01-89ed-5670327b3d44
    local:
      path: /mnt/archive/disk-0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - lab-node
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local-bulk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: '2026-12-25T03:35:50Z'
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-12-25T03:35:47Z'
    name: local-bulk
    resourceVersion: '348'
    uid: de60c823-5384-4260-bce2-5cd3e84076f3
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    generation: 1
    name: tenants.minio.min.io
    resourceVersion: '347'
    uid: e7a833cf-b4cc-420f-b8a0-9aa49c48d69d
  spec:
    conversion:
      strategy: None
    group: minio.min.io
    names:
      kind: Tenant
      listKind: TenantList
      plural: tenants
      singular: tenant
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
      kind: Tenant
      listKind: TenantList
      plural: tenants
      singular: tenant
    conditions:
    - lastTransitionTime: '2026-12-25T03:35:46Z'
      message: no conflicts found
      reason: NoConflicts
      status: 'True'
      type: NamesAccepted
    - lastTransitionTime: '2026-12-25T03:35:46Z'
      message: the initial names have been accepted
      reason: InitialNamesAccepted
      status: 'True'
      type: Established
    storedVersions:
    - v2
kind: List
