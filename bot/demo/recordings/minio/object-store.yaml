apiVersion: v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-12-25T04:32:06Z'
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
      uid: 4641db35-2569-4fe5-8241-f9b52b03a808
    resourceVersion: '404'
    uid: 41111436-bc6f-470b-a3e9-3133b6a825b1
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
    creationTimestamp: '2026-12-25T04:32:06Z'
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
      uid: 41111436-bc6f-470b-a3e9-3133b6a825b1
    resourceVersion: '360'
    uid: c75ec5ff-ad0b-4a60-bceb-d29735ba3717
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T04:32:06Z'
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
      uid: 41111436-bc6f-470b-a3e9-3133b6a825b1
    resourceVersion: '401'
    uid: 11bde7f1-2792-4676-ac3e-15952b3f8479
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
        name: kube-api-access-hqxt4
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
    - name: kube-api-access-hqxt4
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
      lastTransitionTime: '2026-12-25T04:32:09Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:07Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:09Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:09Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:07Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4d9265de18177882fcc8aef1a90929ce037c971c9d32ed19fcbd12a37187c0e1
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
          startedAt: '2026-12-25T04:32:08Z'
      volumeMounts:
      - mountPath: /export
        name: data0
      - mountPath: /tmp/minio
        name: configuration
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hqxt4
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
    startTime: '2026-12-25T04:32:07Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-25T04:32:06Z'
    name: archive-hl
    namespace: object-store
    ownerReferences:
    - apiVersion: minio.min.io/v2
      controller: true
      kind: Tenant
      name: archive
      uid: 4641db35-2569-4fe5-8241-f9b52b03a808
    resourceVersion: '356'
    uid: d55435fc-163f-4c84-b3d5-c2a837966662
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
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T04:32:09Z'
    creationTimestamp: '2026-12-25T04:32:06Z'
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ''
    name: archive-hl
    namespace: object-store
    resourceVersion: '403'
    uid: 49f63c30-6bc5-404b-910b-c69fba9f03a5
  subsets:
  - addresses:
    - hostname: archive-pool-0-0
      ip: 10.88.0.4
      nodeName: lab-node
      targetRef:
        kind: Pod
        name: archive-pool-0-0
        namespace: object-store
        uid: 11bde7f1-2792-4676-ac3e-15952b3f8479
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
      uid: 11bde7f1-2792-4676-ac3e-15952b3f8479
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T04:32:09Z'
    creationTimestamp: '2026-12-25T04:32:06Z'
    generateName: archive-hl-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: archive-hl
      service.kubernetes.io/headless: ''
    name: archive-hl-ch5bk
    namespace: object-store
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: archive-hl
      uid: d55435fc-163f-4c84-b3d5-c2a837966662
    resourceVersion: '402'
    uid: a0370095-1871-4785-b515-b30a66e2fb6c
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
    creationTimestamp: '2026-12-25T04:32:06Z'
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      v1.min.io/pool: pool-0
      v1.min.io/tenant: archive
    name: data0-archive-pool-0-0
    namespace: object-store
    resourceVersion: '371'
    uid: 208a5d07-a9bd-4330-a6d5-b3051fd1c029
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

      MIIDOTCCAiGgAwIBAgIULS2p+zgZteWrzBu9V7MnODjGKYMwDQYJKoZIhvcNAQEL

      BQAwDjEMMAoGA1UEAwwDbGFiMB4XDTI2MTIyNTA0MzE1MFoXDTI3MDEyNDA0MzE1

      MFowDjEMMAoGA1UEAwwDbGFiMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKC

      AQEAncs+Ivwy1bPdLGQ6hfZ4t6cOMYDg2RfnC4grWZ7xdQCxcmqlDKNOOHOdgcUz

      vSD8hawy47wClj9MI1xevO/+E0ZlnffadKzA15ly1z7XjbuZQfrYWmRh0SqKp+g8

      zTZ54wKDaNJt3NuHXSuD9KaHqlA5ngv7dfQXIKG2g7An5RjF9FtQ98JrufHsXztN

      xJYu27UbJjM+2T7OVvxPe/cxZgexsQpwEWxslpcMNss3aCaZhSLqz5WjGNDcNs7x

      N78bCV9YE9GnAPc+ML6tLn0A3eVlmAR7xj/YVQ3f/2SZLNO7Em8Bj4pCrZ6T0My3

      eNPeG2wbtpdw1YFlQO40LOYhUwIDAQABo4GOMIGLMB0GA1UdDgQWBBSSci2rqFa6

      ieBeUiohc4o/2z7SPzAfBgNVHSMEGDAWgBSSci2rqFa6ieBeUiohc4o/2z7SPzAP

      BgNVHRMBAf8EBTADAQH/MDgGA1UdEQQxMC+HBH8AAAGHBApgAAGCCWxvY2FsaG9z

      dIIWa3ViZXJuZXRlcy5kZWZhdWx0LnN2YzANBgkqhkiG9w0BAQsFAAOCAQEABgyT

      1vNs/NrhLu0X8dwJVFj5Zn7A5UMdGmiKUj24g2wNn0q7YyUr23/2x28rbtAYZKq4

      aXiH5Wf0BuvuSIoWe/kxogG8pi/XTD9cWDK+Y3LF2vuCJzLMIIJwMHAufktAQBJF

      t4Gb9GDLKuImyTWsQakvXESsThZjxn+vxEP/DBYDKINF8oFOZ9wE5yNHTofdAIhd

      l2oICuov6SlEHFFNfSMoEw2mFgp6Tswi/RF3ZZ/phEEhgyq4zsWFF2WmCkoWsZ9N

      GHjJrKaApcpwAtJsLN559PHEkOI1D/rzExbcCgu3qVu+612O/KpHu67f+JZQYEYi

      nRB3bn48sB33nObHtw==

      -----END CERTIFICATE-----

      '
  kind: ConfigMap
  metadata:
    annotations:
      kubernetes.io/description: Contains a CA bundle that can be used to verify the kube-apiserver when using internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across distributions of Kubernetes clusters.
    creationTimestamp: '2026-12-25T04:32:03Z'
    name: kube-root-ca.crt
    namespace: object-store
    resourceVersion: '342'
    uid: c6ccd8c2-96cc-4143-b6f6-9a3d4700fb44
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    name: default
    namespace: object-store
    resourceVersion: '343'
    uid: bdac9c02-00f4-4f98-8ef1-0bbd3138be6d
- apiVersion: v1
  count: 10
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:03Z'
  involvedObject:
    apiVersion: minio.min.io/v2
    kind: Tenant
    name: archive
    namespace: object-store
    uid: 4641db35-2569-4fe5-8241-f9b52b03a808
  kind: Event
  lastTimestamp: '2026-12-25T04:34:16Z'
  message: 'Waiting for MinIO to be ready: %!s(<nil>)'
  metadata:
    creationTimestamp: '2026-12-25T04:32:07Z'
    generateName: archive-
    name: archive-j6c75
    namespace: object-store
    resourceVersion: '531'
    uid: c6a34044-5634-48bd-85c9-ca3374bf5195
  reason: WaitingMinIOIsHealthy
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: minio-operator
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:03Z'
  involvedObject:
    apiVersion: minio.min.io/v2
    kind: Tenant
    name: archive
    namespace: object-store
    uid: 4641db35-2569-4fe5-8241-f9b52b03a808
  kind: Event
  lastTimestamp: '2026-12-25T04:34:16Z'
  message: 'Users creation failed: The Access Key Id you provided does not exist in our records.'
  metadata:
    creationTimestamp: '2026-12-25T04:32:07Z'
    generateName: archive-
    name: archive-l7smg
    namespace: object-store
    resourceVersion: '532'
    uid: adb51b7a-5d7d-4d23-a648-53e207253886
  reason: UsersCreationFailed
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: minio-operator
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:32:07.979344Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '362'
    uid: 11bde7f1-2792-4676-ac3e-15952b3f8479
  kind: Event
  lastTimestamp: null
  message: Successfully assigned object-store/archive-pool-0-0 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:32:07Z'
    name: archive-pool-0-0.18f464eec9dcb547
    namespace: object-store
    resourceVersion: '379'
    uid: 4aabd736-258d-4500-bcee-8041f68aaf11
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:08Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{minio}
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '378'
    uid: 11bde7f1-2792-4676-ac3e-15952b3f8479
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: Container image "quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: archive-pool-0-0.18f464eee8752d97
    namespace: object-store
    resourceVersion: '394'
    uid: d0c25e81-a9c6-4cbc-bee9-162b6c076186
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
  firstTimestamp: '2026-12-25T04:32:08Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{minio}
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '378'
    uid: 11bde7f1-2792-4676-ac3e-15952b3f8479
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: 'Created container: minio'
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: archive-pool-0-0.18f464eee9deb969
    namespace: object-store
    resourceVersion: '395'
    uid: c18b9955-3a52-47dc-bcbb-cbee0de6470f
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
  firstTimestamp: '2026-12-25T04:32:08Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{minio}
    kind: Pod
    name: archive-pool-0-0
    namespace: object-store
    resourceVersion: '378'
    uid: 11bde7f1-2792-4676-ac3e-15952b3f8479
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: Started container minio
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: archive-pool-0-0.18f464eef0aed445
    namespace: object-store
    resourceVersion: '398'
    uid: 5245c3d0-3d29-426a-9290-936d5fef430f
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
  firstTimestamp: '2026-12-25T04:32:06Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: archive-pool-0
    namespace: object-store
    resourceVersion: '359'
    uid: 41111436-bc6f-470b-a3e9-3133b6a825b1
  kind: Event
  lastTimestamp: '2026-12-25T04:32:06Z'
  message: create Claim data0-archive-pool-0-0 Pod archive-pool-0-0 in StatefulSet archive-pool-0 success
  metadata:
    creationTimestamp: '2026-12-25T04:32:06Z'
    name: archive-pool-0.18f464ee8cb16a88
    namespace: object-store
    resourceVersion: '363'
    uid: 321c7677-afdd-442b-b8d0-a5601955d41d
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:06Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: archive-pool-0
    namespace: object-store
    resourceVersion: '359'
    uid: 41111436-bc6f-470b-a3e9-3133b6a825b1
  kind: Event
  lastTimestamp: '2026-12-25T04:32:06Z'
  message: create Pod archive-pool-0-0 in StatefulSet archive-pool-0 successful
  metadata:
    creationTimestamp: '2026-12-25T04:32:06Z'
    name: archive-pool-0.18f464ee8ce67f7d
    namespace: object-store
    resourceVersion: '366'
    uid: 1173fb6f-4185-4c3c-9308-17e2da1cfcd5
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:06Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data0-archive-pool-0-0
    namespace: object-store
    resourceVersion: '361'
    uid: 208a5d07-a9bd-4330-a6d5-b3051fd1c029
  kind: Event
  lastTimestamp: '2026-12-25T04:32:06Z'
  message: waiting for pod archive-pool-0-0 to be scheduled
  metadata:
    creationTimestamp: '2026-12-25T04:32:06Z'
    name: data0-archive-pool-0-0.18f464ee8ceb4531
    namespace: object-store
    resourceVersion: '364'
    uid: c3d71961-6140-4e12-bcdc-7410c1229f4f
  reason: WaitForPodScheduled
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
    creationTimestamp: '2026-12-25T04:32:06Z'
    generation: 1
    labels:
      app: minio
      app.kubernetes.io/managed-by: Helm
    name: archive
    namespace: object-store
    resourceVersion: '355'
    uid: 4641db35-2569-4fe5-8241-f9b52b03a808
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
