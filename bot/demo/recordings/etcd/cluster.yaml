apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-25T03:35:54Z'
    labels:
      kubernetes.io/metadata.name: fleet
    name: fleet
    resourceVersion: '432'
    uid: 8685c10b-407f-4a11-8194-bc57a31da6c0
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
    creationTimestamp: '2026-12-25T03:35:55Z'
    finalizers:
    - kubernetes.io/pv-protection
    name: inventory-etcd-0
    resourceVersion: '452'
    uid: c46b54ac-02e2-4782-945a-69f3738472de
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 8Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-inventory-etcd-0
      namespace: fleet
      resourceVersion: '444'
      uid: daa514e0-5320-4ebb-993c-8647cd16eb17
    local:
      path: /mnt/fleet/etcd-0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - lab-node
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local-ssd
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: '2026-12-25T03:35:55Z'
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-12-25T03:35:54Z'
    name: local-ssd
    resourceVersion: '435'
    uid: 85b4ef53-8280-4413-9c6d-3e56137b9a5a
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
kind: List
