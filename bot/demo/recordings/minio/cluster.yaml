apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-25T04:32:07Z'
    labels:
      kubernetes.io/metadata.name: minio-operator
    name: minio-operator
    resourceVersion: '374'
    uid: f9b75404-4192-4614-94b8-188e6f4f4ddc
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    labels:
      kubernetes.io/metadata.name: object-store
    name: object-store
    resourceVersion: '341'
    uid: f6b48c5d-684f-4c40-8dbd-39c33d262a22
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
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/bound-by-controller: 'yes'
    creationTimestamp: '2026-12-25T04:32:04Z'
    finalizers:
    - kubernetes.io/pv-protection
    name: archive-disk-0
    resourceVersion: '368'
    uid: a7c1f748-820d-46b3-8b58-50b7969124c8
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
      uid: 208a5d07-a9bd-4330-a6d5-b3051fd1c029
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
    lastPhaseTransitionTime: '2026-12-25T04:32:06Z'
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    name: local-bulk
    resourceVersion: '348'
    uid: 5d8bde8b-16af-4628-b6ab-53a0ade69627
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    generation: 1
    name: tenants.minio.min.io
    resourceVersion: '347'
    uid: 38fcb9f6-1a1f-43c4-9bc9-3633a1966288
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
    - lastTransitionTime: '2026-12-25T04:32:03Z'
      message: no conflicts found
      reason: NoConflicts
      status: 'True'
      type: NamesAccepted
    - lastTransitionTime: '2026-12-25T04:32:03Z'
      message: the initial names have been accepted
      reason: InitialNamesAccepted
      status: 'True'
      type: Established
    storedVersions:
    - v2
kind: List
