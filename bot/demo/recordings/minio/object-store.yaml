apiVersion: v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    generation: 1
    labels:
      v1.min.io/pool: pool-0
      v1.min.io/tenant: archive
    name: archive-pool-0
    namespace: object-store
    ownerReferences:
    - apiVersion: minio.min.io/v2
      controller: true
      kind: Tenant
      name: archive
      uid: d4465d4e-bad6-4d13-b26c-94102505e0db
    resourceVersion: '404'
    uid: e7b91ec8-e7c4-42a6-8672-26c8dd2e704c
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        v1.min.io/pool: pool-0
        v1.min.io/tenant: archive
    serviceName: archive-hl
    template:
      metadata:
        labels:
          v1.min.io/pool: pool-0
          v1.min.io/tenant: archive
      spec:
        containers:
        - args:
          - server
          - --certs-dir
          - /tmp/certs
          - --console-address
          - :9443
          env:
          - name: MINIO_CONFIG_ENV_FILE
            value: /tmp/minio/config.env
          image: quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z
          imagePullPolicy: IfNotPresent
          name: minio
          ports:
          - containerPort: 9000
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /export
            name: data0
          - mountPath: /tmp/minio
            name: configuration
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: configuration
          secret:
            defaultMode: 420
            secretName: archive-env-configuration
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data0
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 500Gi
        storageClassName: local-bulk
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: archive-pool-0-f8567fc5c
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: archive-pool-0-f8567fc5c
    updatedReplicas: 1
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            v1.min.io/pool: pool-0
            v1.min.io/tenant: archive
        spec:
          containers:
          - args:
            - server
            - --certs-dir
            - /tmp/certs
            - --console-address
            - :9443
            env:
            - name: MINIO_CONFIG_ENV_FILE
              value: /tmp/minio/config.env
            image: quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z
            imagePullPolicy: IfNotPresent
            name: minio
            ports:
            - containerPort: 9000
              protocol: TCP
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            volumeMounts:
            - mountPath: /export
              name: data0
            - mountPath: /tmp/minio
              name: configuration
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
          volumes:
          - name: configuration
            secret:
              defaultMode: 420
              secretName: archive-env-configuration
  kind: ControllerRevision
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    labels:
      controller.kubernetes.io/hash: f8567fc5c
      v1.min.io/pool: pool-0
      v1.min.io/tenant: archive
    name: archive-pool-0-f8567fc5c
    namespace: object-store
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: archive-pool-0
      uid: e7b91ec8-e7c4-42a6-8672-26c8dd2e704c
    resourceVersion: '360'
    uid: f6ffa890-752d-4bf7-9366-8c9416a0e2d8
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    generateName: archive-pool-0-
    generation: 1
    labels:
      apps.kubernetes.io/pod-index: '0'
      controller-revision-hash: archive-pool-0-f8567fc5c
      statefulset.kubernetes.io/pod-name: archive-pool-0-0
      v1.min.io/pool: pool-0
      v1.min.io/tenant: archive
    name: archive-pool-0-0
    namespace: object-store
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: archive-pool-0
      uid: e7b91ec8-e7c4-42a6-8672-26c8dd2e704c
    resourceVersion: '403'
    uid: 6db4a65a-2942-43ed-8d02-5e76e41d4832
  spec:
    containers:
    - args:
      - server
      - --certs-dir
      - /tmp/certs
      - --console-address
      - :9443
      env:
      - name: MINIO_CONFIG_ENV_FILE
        value: /tmp/minio/config.env
      image: quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z
      imagePullPolicy: IfNotPresent
      name: minio
      ports:
      - containerPort: 9000
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /export
        name: data0
      - mountPath: /tmp/minio
        name: configuration
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k5wvf
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: archive-pool-0-0
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: archive-hl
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
    - name: data0
      persistentVolumeClaim:
        claimName: data0-archive-pool-0-0
    - name: configuration
      secret:
        defaultMode: 420
        secretName: archive-env-configuration
    - name: kube-api-access-k5wvf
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
      lastTransitionTime: '2026-12-25T03:35:52Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:51Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:52Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:52Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:51Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3ee9a80a1bb2bbf00515d7f26ebbfcd21fdb2064dae001f9d9288fa1cde060c9
      image: quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z
      imageID: sha256:7ab67ca374f94028b25f2f5c2597382351a5282a050934b6aa9034ec8b12e7c6
      lastState: {}
      name: minio
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T03:35:51Z'
      volumeMounts:
      - mountPath: /export
        name: data0
      - mountPath: /tmp/minio
        name: configuration
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k5wvf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.88.0.1
    hostIPs:
    - ip: 10.88.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.88.0.4
    podIPs:
    - ip: 10.88.0.4
    qosClass: BestEffort
    startTime: '2026-12-25T03:35:51Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-25T03:35:49Z'
    name: archive-hl
    namespace: object-store
    ownerReferences:
    - apiVersion: minio.min.io/v2
      controller: true
      kind: Tenant
      name: archive
      uid: d4465d4e-bad6-4d13-b26c-94102505e0db
    resourceVersion: '356'
    uid: 5a3d08ce-d68f-4b6f-8b57-3d629b9f9b65
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https-minio
      port: 9000
      protocol: TCP
      targetPort: 9000
    selector:
      v1.min.io/tenant: archive
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T03:35:52Z'
    creationTimestamp: '2026-12-25T03:35:49Z'
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ''
    name: archive-hl
    namespace: object-store
    resourceVersion: '406'
    uid: 949d5637-1ab3-47ef-8568-ee87bb5d5204
  subsets:
  - addresses:
    - hostname: archive-pool-0-0
      ip: 10.88.0.4
      nodeName: lab-node
      targetRef:
        kind: Pod
        name: archive-pool-0-0
        namespace: object-store
        uid: 6db4a65a-2942-43ed-8d02-5e76e41d4832
    ports:
    - name: https-minio
      port: 9000
      protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.88.0.4
    conditions:
      ready: true
      serving: true
      terminating: false
    hostname: archive-pool-0-0
    nodeName: lab-node
    targetRef:
      kind: Pod
      name: archive-pool-0-0
      namespace: object-store
      uid: 6db4a65a-2942-43ed-8d02-5e76e41d4832
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T03:35:52Z'
    creationTimestamp: '2026-12-25T03:35:49Z'
    generateName: archive-hl-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: archive-hl
      service.kubernetes.io/headless: ''
    name: archive-hl-2s6nq
    namespace: object-store
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: archive-hl
      uid: 5a3d08ce-d68f-4b6f-8b57-3d629b9f9b65
    resourceVersion: '405'
    uid: 5d4c9ce9-f21b-4aee-b14a-84e9e54db896
  ports:
  - name: https-minio
    port: 9000
    protocol: TCP
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: 'yes'
      pv.kubernetes.io/bound-by-controller: 'yes'
    creationTimestamp: '2026-12-25T03:35:50Z'
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      v1.min.io/pool: pool-0
      v1.min.io/tenant: archive
    name: data0-archive-pool-0-0
    namespace: object-store
    resourceVersion: '371'
    uid: 6ef14054-7d40-4b01-89ed-5670327b3d44
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 500Gi
    storageClassName: local-bulk
    volumeMode: Filesystem
    volumeName: archive-disk-0
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 500Gi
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
    creationTimestamp: '2026-12-25T03:35:46Z'
    name: kube-root-ca.crt
    namespace: object-store
    resourceVersion: '343'
    uid: a8548b01-b120-453e-a91a-86be9c470aa7
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    name: default
    namespace: object-store
    resourceVersion: '342'
    uid: 25532e0b-4604-49a5-bf25-af3b8eb9f5ea
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:46Z'
  involvedObject:
    apiVersion: minio.min.io/v2
    kind: Tenant
    name: archive
    namespace: object-store
    uid: d4465d4e-bad6-4d13-b26c-94102505e0db
  kind: Event
  lastTimestamp: '2026-12-25T03:38:00Z'
  message: 'Users creation failed: The Access Key Id you provided does not exist in our records.'
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    generateName: archive-
    name: archive-lv62k
    namespace: object-store
    resourceVersion: '531'
    uid: 14de1eb4-d9ab-4a43-9796-4bbf136f9540
  reason: UsersCreationFailed
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: minio-operator
  type: Warning
- apiVersion: v1
  count: 10
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:46Z'
  involvedObject:
    apiVersion: minio.min.io/v2
    kind: Tenant
    name: archive
    namespace: object-store
    uid: d4465d4e-bad6-4d13-b26c-94102505e0db
  kind: Event
  lastTimestamp: '2026-12-25T03:38:00Z'
  message: 'Waiting for MinIO to be ready: %!s(<nil>)'
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    generateName: archive-
    name: archive-pktmk
    namespace: object-store
    resourceVersion: '532'
    uid: d73e6a72-6403-4208-bcae-8975303db509
  reason: WaitingMinIOIsHealthy
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: minio-operator
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T03:35:51.257672Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '364'
    uid: 6db4a65a-2942-43ed-8d02-5e76e41d4832
  kind: Event
  lastTimestamp: null
  message: Successfully assigned object-store/archive-pool-0-0 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: archive-pool-0-0.18f461dc9590fe93
    namespace: object-store
    resourceVersion: '375'
    uid: f104752d-3a01-42b1-83a2-da11e792953d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:51Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{minio}
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '374'
    uid: 6db4a65a-2942-43ed-8d02-5e76e41d4832
  kind: Event
  lastTimestamp: '2026-12-25T03:35:51Z'
  message: Container image "quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: archive-pool-0-0.18f461dcb4a3dea3
    namespace: object-store
    resourceVersion: '393'
    uid: 36174f38-f335-4252-813d-c4406b6cfc83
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
  firstTimestamp: '2026-12-25T03:35:51Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{minio}
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '374'
    uid: 6db4a65a-2942-43ed-8d02-5e76e41d4832
  kind: Event
  lastTimestamp: '2026-12-25T03:35:51Z'
  message: 'Created container: minio'
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: archive-pool-0-0.18f461dcb540e235
    namespace: object-store
    resourceVersion: '394'
    uid: 6d8d19e2-222e-40af-9ef0-68caa68bcb72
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
  firstTimestamp: '2026-12-25T03:35:51Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{minio}
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '374'
    uid: 6db4a65a-2942-43ed-8d02-5e76e41d4832
  kind: Event
  lastTimestamp: '2026-12-25T03:35:51Z'
  message: Started container minio
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: archive-pool-0-0.18f461dcb906faff
    namespace: object-store
    resourceVersion: '395'
    uid: 4b152cbe-cc5e-42b0-930c-8e012b721482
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
  firstTimestamp: '2026-12-25T03:35:50Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: archive-pool-0
    namespace: object-store
    resourceVersion: '359'
    uid: e7b91ec8-e7c4-42a6-8672-26c8dd2e704c
  kind: Event
  lastTimestamp: '2026-12-25T03:35:50Z'
  message: create Claim data0-archive-pool-0-0 Pod archive-pool-0-0 in StatefulSet archive-pool-0 success
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    name: archive-pool-0.18f461dc58eb81fb
    namespace: object-store
    resourceVersion: '363'
    uid: 8d9b627d-cee9-49e4-aa30-6a3715d752ff
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:50Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: archive-pool-0
    namespace: object-store
    resourceVersion: '359'
    uid: e7b91ec8-e7c4-42a6-8672-26c8dd2e704c
  kind: Event
  lastTimestamp: '2026-12-25T03:35:50Z'
  message: create Pod archive-pool-0-0 in StatefulSet archive-pool-0 successful
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    name: archive-pool-0.18f461dc595a220a
    namespace: object-store
    resourceVersion: '366'
    uid: 68e07aa6-dc20-48fe-b2e6-b8772f44a200
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:50Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data0-archive-pool-0-0
    namespace: object-store
    resourceVersion: '361'
    uid: 6ef14054-7d40-4b01-89ed-5670327b3d44
  kind: Event
  lastTimestamp: '2026-12-25T03:35:50Z'
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: '2026-12-25T03:35:50Z'
    name: data0-archive-pool-0-0.18f461dc58e70575
    namespace: object-store
    resourceVersion: '362'
    uid: ecb7e814-fb67-40e7-85bc-cc9a54ac86a6
  reason: WaitForFirstConsumer
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: minio.min.io/v2
  kind: Tenant
  metadata:
    annotations:
      meta.helm.sh/release-name: archive
      meta.helm.sh/release-namespace: object-store
    creationTimestamp: '2026-12-25T03:35:49Z'
    generation: 1
    labels:
      app: minio
      app.kubernetes.io/managed-by: Helm
    name: archive
    namespace: object-store
    resourceVersion: '355'
    uid: d4465d4e-bad6-4d13-b26c-94102505e0db
  spec:
    configuration:
      name: archive-env-configuration
    image: quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z
    pools:
    - servers: 1
      volumeClaimTemplate:
        metadata:
          name: data
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 500Gi
          storageClassName: local-bulk
      volumesPerServer: 1
    users:
    - name: archive-backup-user
  status:
    availableReplicas: 1
    currentState: Provisioning initial users
    pools:
    - ssName: archive-pool-0
      state: PoolInitialized
kind: List
