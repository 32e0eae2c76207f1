apiVersion: v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      meta.helm.sh/release-name: inventory
      meta.helm.sh/release-namespace: fleet
    creationTimestamp: '2026-12-25T03:35:55Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: inventory
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: etcd
      helm.sh/chart: etcd-6.3.4
    name: inventory-etcd
    namespace: fleet
    resourceVersion: '464'
    uid: 3d63d373-38c0-4d37-a492-b340f0575b57
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app.kubernetes.io/instance: inventory
        app.kubernetes.io/name: etcd
    serviceName: inventory-etcd-headless
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: inventory
          app.kubernetes.io/name: etcd
      spec:
        containers:
        - env:
          - name: ETCD_DATA_DIR
            value: /bitnami/etcd/data
          - name: ALLOW_NONE_AUTHENTICATION
            value: 'no'
          - name: ETCD_ROOT_PASSWORD
            valueFrom:
              secretKeyRef:
                key: etcd-root-password
                name: inventory-etcd
          image: docker.io/bitnami/etcd:3.5.0-debian-10-r24
          imagePullPolicy: IfNotPresent
          name: etcd
          ports:
          - containerPort: 2379
            name: client
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /bitnami/etcd
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 8Gi
        storageClassName: local-ssd
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: inventory-etcd-547448ff9d
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: inventory-etcd-547448ff9d
    updatedReplicas: 1
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app.kubernetes.io/instance: inventory
            app.kubernetes.io/name: etcd
        spec:
          containers:
          - env:
            - name: ETCD_DATA_DIR
              value: /bitnami/etcd/data
            - name: ALLOW_NONE_AUTHENTICATION
              value: 'no'
            - name: ETCD_ROOT_PASSWORD
              valueFrom:
                secretKeyRef:
                  key: etcd-root-password
                  name: inventory-etcd
            image: docker.io/bitnami/etcd:3.5.0-debian-10-r24
            imagePullPolicy: IfNotPresent
            name: etcd
            ports:
            - containerPort: 2379
              name: client
              protocol: TCP
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            volumeMounts:
            - mountPath: /bitnami/etcd
              name: data
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  kind: ControllerRevision
  metadata:
    annotations:
      meta.helm.sh/release-name: inventory
      meta.helm.sh/release-namespace: fleet
    creationTimestamp: '2026-12-25T03:35:55Z'
    labels:
      app.kubernetes.io/instance: inventory
      app.kubernetes.io/name: etcd
      controller.kubernetes.io/hash: 547448ff9d
    name: inventory-etcd-547448ff9d
    namespace: fleet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: inventory-etcd
      uid: 3d63d373-38c0-4d37-a492-b340f0575b57
    resourceVersion: '443'
    uid: c6c21334-f6ef-4c55-80c6-52aa396aaa51
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T03:35:55Z'
    generateName: inventory-etcd-
    generation: 1
    labels:
      app.kubernetes.io/instance: inventory
      app.kubernetes.io/name: etcd
      apps.kubernetes.io/pod-index: '0'
      controller-revision-hash: inventory-etcd-547448ff9d
      statefulset.kubernetes.io/pod-name: inventory-etcd-0
    name: inventory-etcd-0
    namespace: fleet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: inventory-etcd
      uid: 3d63d373-38c0-4d37-a492-b340f0575b57
    resourceVersion: '462'
    uid: 9d383aeb-e2ba-4cf1-9a9f-70a36c6c7273
  spec:
    containers:
    - env:
      - name: ETCD_DATA_DIR
        value: /bitnami/etcd/data
      - name: ALLOW_NONE_AUTHENTICATION
        value: 'no'
      - name: ETCD_ROOT_PASSWORD
        valueFrom:
          secretKeyRef:
            key: etcd-root-password
            name: inventory-etcd
      image: docker.io/bitnami/etcd:3.5.0-debian-10-r24
      imagePullPolicy: IfNotPresent
      name: etcd
      ports:
      - containerPort: 2379
        name: client
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /bitnami/etcd
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j72vw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: inventory-etcd-0
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: inventory-etcd-headless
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
    - name: data
      persistentVolumeClaim:
        claimName: data-inventory-etcd-0
    - name: kube-api-access-j72vw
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
      lastTransitionTime: '2026-12-25T03:35:57Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:56Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:57Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:57Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:56Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://66c734b35b68e103518c9169956e6ab1705918b82f96832a3a6f9c67a29cf004
      image: docker.io/bitnami/etcd:3.5.0-debian-10-r24
      imageID: sha256:7666d079c704a1c03519b547cfc08c289ea1d441d1f790a9c7ffe504ded3a561
      lastState: {}
      name: etcd
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T03:35:56Z'
      volumeMounts:
      - mountPath: /bitnami/etcd
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j72vw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.88.0.1
    hostIPs:
    - ip: 10.88.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.88.0.7
    podIPs:
    - ip: 10.88.0.7
    qosClass: BestEffort
    startTime: '2026-12-25T03:35:56Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-25T03:35:55Z'
    name: inventory-etcd-headless
    namespace: fleet
    resourceVersion: '439'
    uid: 2de2e22d-df88-44e8-8ac4-8cdbe09adfa5
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: client
      port: 2379
      protocol: TCP
      targetPort: 2379
    selector:
      app.kubernetes.io/instance: inventory
      app.kubernetes.io/name: etcd
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T03:35:57Z'
    creationTimestamp: '2026-12-25T03:35:55Z'
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ''
    name: inventory-etcd-headless
    namespace: fleet
    resourceVersion: '465'
    uid: 850525f5-2954-44c6-b432-02b4bb2d1b2f
  subsets:
  - addresses:
    - hostname: inventory-etcd-0
      ip: 10.88.0.7
      nodeName: lab-node
      targetRef:
        kind: Pod
        name: inventory-etcd-0
        namespace: fleet
        uid: 9d383aeb-e2ba-4cf1-9a9f-70a36c6c7273
    ports:
    - name: client
      port: 2379
      protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.88.0.7
    conditions:
      ready: true
      serving: true
      terminating: false
    hostname: inventory-etcd-0
    nodeName: lab-node
    targetRef:
      kind: Pod
      name: inventory-etcd-0
      namespace: fleet
      uid: 9d383aeb-e2ba-4cf1-9a9f-70a36c6c7273
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T03:35:57Z'
    creationTimestamp: '2026-12-25T03:35:55Z'
    generateName: inventory-etcd-headless-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: inventory-etcd-headless
      service.kubernetes.io/headless: ''
    name: inventory-etcd-headless-l24rr
    namespace: fleet
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: inventory-etcd-headless
      uid: 2de2e22d-df88-44e8-8ac4-8cdbe09adfa5
    resourceVersion: '463'
    uid: 3bb2ad48-f692-4acf-b699-8eb997457eec
  ports:
  - name: client
    port: 2379
    protocol: TCP
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
    creationTimestamp: '2026-12-25T03:35:55Z'
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app.kubernetes.io/instance: inventory
      app.kubernetes.io/name: etcd
    name: data-inventory-etcd-0
    namespace: fleet
    resourceVersion: '455'
    uid: daa514e0-5320-4ebb-993c-8647cd16eb17
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 8Gi
    storageClassName: local-ssd
    volumeMode: Filesystem
    volumeName: inventory-etcd-0
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 8Gi
    phase: Bound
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
    creationTimestamp: '2026-12-25T03:35:54Z'
    name: kube-root-ca.crt
    namespace: fleet
    resourceVersion: '434'
    uid: 6176959f-b3b6-48ca-9188-4ae822a705e2
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:54Z'
    name: default
    namespace: fleet
    resourceVersion: '433'
    uid: 94dccbe5-e65a-4151-80da-1c71da177140
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:55Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-inventory-etcd-0
    namespace: fleet
    resourceVersion: '444'
    uid: daa514e0-5320-4ebb-993c-8647cd16eb17
  kind: Event
  lastTimestamp: '2026-12-25T03:35:55Z'
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: '2026-12-25T03:35:55Z'
    name: data-inventory-etcd-0.18f461dd8f27cbf0
    namespace: fleet
    resourceVersion: '445'
    uid: cb2f60d7-6e10-4e69-98d4-759cf3f02cc3
  reason: WaitForFirstConsumer
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T03:35:56.465644Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '447'
    uid: 9d383aeb-e2ba-4cf1-9a9f-70a36c6c7273
  kind: Event
  lastTimestamp: null
  message: Successfully assigned fleet/inventory-etcd-0 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T03:35:56Z'
    name: inventory-etcd-0.18f461ddcbfc5699
    namespace: fleet
    resourceVersion: '457'
    uid: 8bf0f2f3-fdba-45b5-a11a-d09ea361ee18
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:56Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{etcd}
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '456'
    uid: 9d383aeb-e2ba-4cf1-9a9f-70a36c6c7273
  kind: Event
  lastTimestamp: '2026-12-25T03:35:56Z'
  message: Container image "docker.io/bitnami/etcd:3.5.0-debian-10-r24" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T03:35:56Z'
    name: inventory-etcd-0.18f461dde48d80a4
    namespace: fleet
    resourceVersion: '459'
    uid: 4c700a3e-24c5-48f4-a08e-152c2baf8ce6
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
  firstTimestamp: '2026-12-25T03:35:56Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{etcd}
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '456'
    uid: 9d383aeb-e2ba-4cf1-9a9f-70a36c6c7273
  kind: Event
  lastTimestamp: '2026-12-25T03:35:56Z'
  message: 'Created container: etcd'
  metadata:
    creationTimestamp: '2026-12-25T03:35:56Z'
    name: inventory-etcd-0.18f461dde535447a
    namespace: fleet
    resourceVersion: '460'
    uid: b3b728e5-1544-491d-ab7a-361901653b93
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
  firstTimestamp: '2026-12-25T03:35:56Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{etcd}
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '456'
    uid: 9d383aeb-e2ba-4cf1-9a9f-70a36c6c7273
  kind: Event
  lastTimestamp: '2026-12-25T03:35:56Z'
  message: Started container etcd
  metadata:
    creationTimestamp: '2026-12-25T03:35:56Z'
    name: inventory-etcd-0.18f461dde92762b9
    namespace: fleet
    resourceVersion: '461'
    uid: f6f87adc-f4d9-43db-8208-c129bc5b6513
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
  firstTimestamp: '2026-12-25T03:35:55Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: inventory-etcd
    namespace: fleet
    resourceVersion: '442'
    uid: 3d63d373-38c0-4d37-a492-b340f0575b57
  kind: Event
  lastTimestamp: '2026-12-25T03:35:55Z'
  message: create Claim data-inventory-etcd-0 Pod inventory-etcd-0 in StatefulSet inventory-etcd success
  metadata:
    creationTimestamp: '2026-12-25T03:35:55Z'
    name: inventory-etcd.18f461dd8f2c0beb
    namespace: fleet
    resourceVersion: '446'
    uid: 315d1c7a-ab46-4d6b-8887-e461b0cc0254
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:55Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: inventory-etcd
    namespace: fleet
    resourceVersion: '442'
    uid: 3d63d373-38c0-4d37-a492-b340f0575b57
  kind: Event
  lastTimestamp: '2026-12-25T03:35:55Z'
  message: create Pod inventory-etcd-0 in StatefulSet inventory-etcd successful
  metadata:
    creationTimestamp: '2026-12-25T03:35:55Z'
    name: inventory-etcd.18f461dd8f7a45a1
    namespace: fleet
    resourceVersion: '450'
    uid: 93008128-71df-499a-b2bb-c510182229df
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
kind: List
