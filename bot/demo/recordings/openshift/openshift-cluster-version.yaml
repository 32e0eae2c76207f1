apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T03:35:53Z'
    generation: 1
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '431'
    uid: e56eff45-6c0b-4321-92f2-a96500f5f361
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        k8s-app: cluster-version-operator
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          k8s-app: cluster-version-operator
      spec:
        containers:
        - args:
          - start
          - --enable-auto-update=false
          - --v=4
          image: quay.io/openshift-release-dev/ocp-release:4.0.0-0.5
          imagePullPolicy: IfNotPresent
          name: cluster-version-operator
          resources:
            requests:
              cpu: 20m
              memory: 50Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-25T03:35:54Z'
      lastUpdateTime: '2026-12-25T03:35:54Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T03:35:53Z'
      lastUpdateTime: '2026-12-25T03:35:54Z'
      message: ReplicaSet "cluster-version-operator-85995d4dc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '1'
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T03:35:53Z'
    generation: 1
    labels:
      k8s-app: cluster-version-operator
      pod-template-hash: 85995d4dc
    name: cluster-version-operator-85995d4dc
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-version-operator
      uid: e56eff45-6c0b-4321-92f2-a96500f5f361
    resourceVersion: '430'
    uid: 2c0a1e9e-7d63-438a-b668-6a4543679338
  spec:
    replicas: 1
    selector:
      matchLabels:
        k8s-app: cluster-version-operator
        pod-template-hash: 85995d4dc
    template:
      metadata:
        labels:
          k8s-app: cluster-version-operator
          pod-template-hash: 85995d4dc
      spec:
        containers:
        - args:
          - start
          - --enable-auto-update=false
          - --v=4
          image: quay.io/openshift-release-dev/ocp-release:4.0.0-0.5
          imagePullPolicy: IfNotPresent
          name: cluster-version-operator
          resources:
            requests:
              cpu: 20m
              memory: 50Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    generateName: cluster-version-operator-85995d4dc-
    generation: 1
    labels:
      k8s-app: cluster-version-operator
      pod-template-hash: 85995d4dc
    name: cluster-version-operator-85995d4dc-h2jj7
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-85995d4dc
      uid: 2c0a1e9e-7d63-438a-b668-6a4543679338
    resourceVersion: '429'
    uid: d8bfc945-d663-4c12-9d20-7e812b7f05d5
  spec:
    containers:
    - args:
      - start
      - --enable-auto-update=false
      - --v=4
      image: quay.io/openshift-release-dev/ocp-release:4.0.0-0.5
      imagePullPolicy: IfNotPresent
      name: cluster-version-operator
      resources:
        requests:
          cpu: 20m
          memory: 50Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fvkgm
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-fvkgm
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:54Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:53Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:54Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:54Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:53Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 20m
        memory: 50Mi
      containerID: containerd://b288f3ecb0c58d85fbf48a5e2d64fae6248df8d911efea4287db0c4957ec15f8
      image: quay.io/openshift-release-dev/ocp-release:4.0.0-0.5
      imageID: sha256:70487bbed40573811403bc24e75544f2611bb5984ca2e9a9fbcf9d24aa52bf99
      lastState: {}
      name: cluster-version-operator
      ready: true
      resources:
        requests:
          cpu: 20m
          memory: 50Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T03:35:53Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fvkgm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.88.0.1
    hostIPs:
    - ip: 10.88.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.88.0.6
    podIPs:
    - ip: 10.88.0.6
    qosClass: Burstable
    startTime: '2026-12-25T03:35:53Z'
- apiVersion: v1
  data:
    ca.crt: '-----BEGIN CERTIFICATE-----

      MIIDOTCCAiGgAwIBAgIURq6kMbPFtyzZlG96slIjRU6Ha7QwDQYJKoZIhvcNAQEL

      BQAwDjEMMAoGA1UEAwwDbGFiMB4XDTI2MTIyNTAzMzUzMloXDTI3MDEyNDAzMzUz

      MlowDjEMMAoGA1UEAwwDbGFiMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKC

      AQEA58Vf9q3XX4EpxAPfm4kVphy5d23olR2FtK3KGMHdmxVbJ6cwnEa/GKVu29MY

      /zSNDeBNMpiVNuCN1HOy4s3YG1Pb/a5xbWskHgDS94xgGx113rHglKMXc9fC1VdK

      2HWINdjZL3RYsey03YHJj9Ck40M3p593nxHYsezqA+HPow0dxWKppN2dsqZd75HT

      00EUIqfJcy/IhxrFDzLAeS/CecATgmBLWvUhWoQUnMq+gelXN4JpV/bmUKU/DD5G

      dHVNExaSGqOSTBWVVc0t4cTGks75QLgvK5R9ITgRwcTRzvsA9dpDSXRD+wBCz881

      XIesejyylYEqoHLWatTAN+OpBQIDAQABo4GOMIGLMB0GA1UdDgQWBBR7yK1V/C2o

      KQV66WRUbtxE0UzaxzAfBgNVHSMEGDAWgBR7yK1V/C2oKQV66WRUbtxE0UzaxzAP

      BgNVHRMBAf8EBTADAQH/MDgGA1UdEQQxMC+HBH8AAAGHBApgAAGCCWxvY2FsaG9z

      dIIWa3ViZXJuZXRlcy5kZWZhdWx0LnN2YzANBgkqhkiG9w0BAQsFAAOCAQEAcfzE

      cFf0AQ21VAp0CF0NjDiukNOzf4FsidppWfPKSwzkL5LwGzLmebM1rag6vI/41RRo

      1tfEuWXa5oCeHUEdQZBRhyYsDOwrmeBWUKPGANfCyZQcD3YmoLZB0ZR3IlLBtVEw

      ZtwZeQzfyUxTPsiAbkqO/5dT8Se+6u1F6oChJnVAMuGe+TYw//W+IaewPBYJE63D

      +nhb7vNfqjVhO4yZb0WMlvozYD2IzfcRd/1J7W+RNhUkO/nczAfXKlLSI4igptop

      v+McFB65dtL4fby1BYvBG26axqoqUxmeXiVUNzR4eRwnJodIcPMAix6nDj595lHB

      kFUvxD+F03rvNFmx7g==

      -----END CERTIFICATE-----

      '
  kind: ConfigMap
  metadata:
    annotations:
      kubernetes.io/description: Contains a CA bundle that can be used to verify the kube-apiserver when using internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across distributions of Kubernetes clusters.
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: kube-root-ca.crt
    namespace: openshift-cluster-version
    resourceVersion: '409'
    uid: 111e632b-4bac-468f-a1c9-8777752a61d3
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: default
    namespace: openshift-cluster-version
    resourceVersion: '408'
    uid: 907a7dc2-7b79-4eb3-a3e8-a9d7c3e4900d
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T03:35:53.337605Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cluster-version-operator-85995d4dc-h2jj7
    namespace: openshift-cluster-version
    resourceVersion: '417'
    uid: d8bfc945-d663-4c12-9d20-7e812b7f05d5
  kind: Event
  lastTimestamp: null
  message: Successfully assigned openshift-cluster-version/cluster-version-operator-85995d4dc-h2jj7 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: cluster-version-operator-85995d4dc-h2jj7.18f461dd118a3ffe
    namespace: openshift-cluster-version
    resourceVersion: '422'
    uid: 085639ef-1f0b-40af-a157-81d93d23ed91
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cluster-version-operator}
    kind: Pod
    name: cluster-version-operator-85995d4dc-h2jj7
    namespace: openshift-cluster-version
    resourceVersion: '420'
    uid: d8bfc945-d663-4c12-9d20-7e812b7f05d5
  kind: Event
  lastTimestamp: '2026-12-25T03:35:53Z'
  message: Container image "quay.io/openshift-release-dev/ocp-release:4.0.0-0.5" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: cluster-version-operator-85995d4dc-h2jj7.18f461dd2b075fb0
    namespace: openshift-cluster-version
    resourceVersion: '426'
    uid: 612c19bf-68d6-46a3-aa35-01c8ff21562c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cluster-version-operator}
    kind: Pod
    name: cluster-version-operator-85995d4dc-h2jj7
    namespace: openshift-cluster-version
    resourceVersion: '420'
    uid: d8bfc945-d663-4c12-9d20-7e812b7f05d5
  kind: Event
  lastTimestamp: '2026-12-25T03:35:53Z'
  message: 'Created container: cluster-version-operator'
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: cluster-version-operator-85995d4dc-h2jj7.18f461dd2bd942e9
    namespace: openshift-cluster-version
    resourceVersion: '427'
    uid: 6cdafcb0-8009-4dc7-bea8-9bd16e8cba7b
  reason: Created
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cluster-version-operator}
    kind: Pod
    name: cluster-version-operator-85995d4dc-h2jj7
    namespace: openshift-cluster-version
    resourceVersion: '420'
    uid: d8bfc945-d663-4c12-9d20-7e812b7f05d5
  kind: Event
  lastTimestamp: '2026-12-25T03:35:53Z'
  message: Started container cluster-version-operator
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: cluster-version-operator-85995d4dc-h2jj7.18f461dd303cf655
    namespace: openshift-cluster-version
    resourceVersion: '428'
    uid: 40800b16-ab4e-43de-991e-cd60746eab05
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:53Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: cluster-version-operator-85995d4dc
    namespace: openshift-cluster-version
    resourceVersion: '414'
    uid: 2c0a1e9e-7d63-438a-b668-6a4543679338
  kind: Event
  lastTimestamp: '2026-12-25T03:35:53Z'
  message: 'Created pod: cluster-version-operator-85995d4dc-h2jj7'
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: cluster-version-operator-85995d4dc.18f461dd111dd505
    namespace: openshift-cluster-version
    resourceVersion: '418'
    uid: 6f83bb53-3e94-4b31-b977-9c59ae5ef8ea
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:53Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '413'
    uid: e56eff45-6c0b-4321-92f2-a96500f5f361
  kind: Event
  lastTimestamp: '2026-12-25T03:35:53Z'
  message: Scaled up replica set cluster-version-operator-85995d4dc from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T03:35:53Z'
    name: cluster-version-operator.18f461dd10a2ce10
    namespace: openshift-cluster-version
    resourceVersion: '415'
    uid: cad2ec7d-88a6-41aa-943a-fbb1be4a3f0c
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
kind: List
