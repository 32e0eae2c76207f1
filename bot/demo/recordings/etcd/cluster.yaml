apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-25T04:32:11Z'
    labels:
      kubernetes.io/metadata.name: fleet
    name: fleet
    resourceVersion: '433'
    uid: 222599d8-f3aa-4384-8d82-cfe9d96dd66c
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
    creationTimestamp: '2026-12-25T04:32:12Z'
    finalizers:
    - kubernetes.io/pv-protection
    name: inventory-etcd-0
    resourceVersion: '452'
    uid: 7c6cc981-f6dd-477a-91b8-962e86352a37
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
      resourceVersion: '445'
      uid: bbcee89e-426f-43c5-86c8-16814d95a0d6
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
    lastPhaseTransitionTime: '2026-12-25T04:32:12Z'
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-12-25T04:32:12Z'
    name: local-ssd
    resourceVersion: '436'
    uid: 5732ef37-0ea8-49d2-98e1-96073c5d353f
  provisioner: kubernetes.io/no-provisioner
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
kind: List
