apiVersion: v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      meta.helm.sh/release-name: inventory
      meta.helm.sh/release-namespace: fleet
    creationTimestamp: '2026-12-25T04:32:12Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: inventory
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: etcd
      helm.sh/chart: etcd-6.3.4
    name: inventory-etcd
    namespace: fleet
    resourceVersion: '466'
    uid: 1a6dd916-b50e-4bd4-9895-26d2138ccaea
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
    creationTimestamp: '2026-12-25T04:32:12Z'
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
      uid: 1a6dd916-b50e-4bd4-9895-26d2138ccaea
    resourceVersion: '444'
    uid: 1af8a43a-5c5c-4dd2-a031-8e6c70baf41c
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T04:32:12Z'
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
      uid: 1a6dd916-b50e-4bd4-9895-26d2138ccaea
    resourceVersion: '463'
    uid: 69ca6dff-e281-4ee3-8ed6-a4a13dc42a61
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
        name: kube-api-access-89959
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
    - name: kube-api-access-89959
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
      lastTransitionTime: '2026-12-25T04:32:14Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:13Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:14Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:14Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:13Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://41886fb638b7319925c8232bd0edc869699fa09c9af259d237c88be7121dc3d0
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
          startedAt: '2026-12-25T04:32:14Z'
      volumeMounts:
      - mountPath: /bitnami/etcd
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-89959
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
    startTime: '2026-12-25T04:32:13Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-25T04:32:12Z'
    name: inventory-etcd-headless
    namespace: fleet
    resourceVersion: '440'
    uid: 41a23c55-ecc6-4a40-9588-84c3ad0e8c34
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
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T04:32:14Z'
    creationTimestamp: '2026-12-25T04:32:12Z'
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ''
    name: inventory-etcd-headless
    namespace: fleet
    resourceVersion: '465'
    uid: c03bb8c8-82e4-435a-b8ba-36bfa4d6e71e
  subsets:
  - addresses:
    - hostname: inventory-etcd-0
      ip: 10.88.0.7
      nodeName: lab-node
      targetRef:
        kind: Pod
        name: inventory-etcd-0
        namespace: fleet
        uid: 69ca6dff-e281-4ee3-8ed6-a4a13dc42a61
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
      uid: 69ca6dff-e281-4ee3-8ed6-a4a13dc42a61
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: '2026-12-25T04:32:14Z'
    creationTimestamp: '2026-12-25T04:32:12Z'
    generateName: inventory-etcd-headless-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: inventory-etcd-headless
      service.kubernetes.io/headless: ''
    name: inventory-etcd-headless-x6sjq
    namespace: fleet
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: inventory-etcd-headless
      uid: 41a23c55-ecc6-4a40-9588-84c3ad0e8c34
    resourceVersion: '464'
    uid: a852a555-46d9-46ca-b0ac-dc844bfa910d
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
    creationTimestamp: '2026-12-25T04:32:12Z'
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app.kubernetes.io/instance: inventory
      app.kubernetes.io/name: etcd
    name: data-inventory-etcd-0
    namespace: fleet
    resourceVersion: '455'
    uid: bbcee89e-426f-43c5-86c8-16814d95a0d6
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
    creationTimestamp: '2026-12-25T04:32:11Z'
    name: kube-root-ca.crt
    namespace: fleet
    resourceVersion: '435'
    uid: fc5b6fd7-9689-467c-a830-c322b9b54246
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:32:11Z'
    name: default
    namespace: fleet
    resourceVersion: '434'
    uid: b750c04f-6313-44d2-b1f9-6cb16c2490f3
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:12Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-inventory-etcd-0
    namespace: fleet
    resourceVersion: '445'
    uid: bbcee89e-426f-43c5-86c8-16814d95a0d6
  kind: Event
  lastTimestamp: '2026-12-25T04:32:12Z'
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: '2026-12-25T04:32:12Z'
    name: data-inventory-etcd-0.18f464efe697f8a3
    namespace: fleet
    resourceVersion: '446'
    uid: a7df7456-7efe-466f-a81a-7190cb4742c3
  reason: WaitForFirstConsumer
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:32:13.784441Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '448'
    uid: 69ca6dff-e281-4ee3-8ed6-a4a13dc42a61
  kind: Event
  lastTimestamp: null
  message: Successfully assigned fleet/inventory-etcd-0 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:32:13Z'
    name: inventory-etcd-0.18f464f023df816d
    namespace: fleet
    resourceVersion: '458'
    uid: 162f8327-c44c-468e-b970-954bd8a8106e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:14Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{etcd}
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '457'
    uid: 69ca6dff-e281-4ee3-8ed6-a4a13dc42a61
  kind: Event
  lastTimestamp: '2026-12-25T04:32:14Z'
  message: Container image "docker.io/bitnami/etcd:3.5.0-debian-10-r24" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:32:14Z'
    name: inventory-etcd-0.18f464f041831cb2
    namespace: fleet
    resourceVersion: '460'
    uid: 8a3312fc-e5d0-40c6-919c-eadbdf080238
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
  firstTimestamp: '2026-12-25T04:32:14Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{etcd}
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '457'
    uid: 69ca6dff-e281-4ee3-8ed6-a4a13dc42a61
  kind: Event
  lastTimestamp: '2026-12-25T04:32:14Z'
  message: 'Created container: etcd'
  metadata:
    creationTimestamp: '2026-12-25T04:32:14Z'
    name: inventory-etcd-0.18f464f042a08b44
    namespace: fleet
    resourceVersion: '461'
    uid: dfb51160-cac0-48bc-b4ab-ad612bf99e77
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
  firstTimestamp: '2026-12-25T04:32:14Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{etcd}
    kind: Pod
    name: inventory-etcd-0
    namespace: fleet
    resourceVersion: '457'
    uid: 69ca6dff-e281-4ee3-8ed6-a4a13dc42a61
  kind: Event
  lastTimestamp: '2026-12-25T04:32:14Z'
  message: Started container etcd
  metadata:
    creationTimestamp: '2026-12-25T04:32:14Z'
    name: inventory-etcd-0.18f464f048224bb9
    namespace: fleet
    resourceVersion: '462'
    uid: d9864999-425b-4258-abba-c4e768b13585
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
  firstTimestamp: '2026-12-25T04:32:12Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: inventory-etcd
    namespace: fleet
    resourceVersion: '443'
    uid: 1a6dd916-b50e-4bd4-9895-26d2138ccaea
  kind: Event
  lastTimestamp: '2026-12-25T04:32:12Z'
  message: create Claim data-inventory-etcd-0 Pod inventory-etcd-0 in StatefulSet inventory-etcd success
  metadata:
    creationTimestamp: '2026-12-25T04:32:12Z'
    name: inventory-etcd.18f464efe69a452a
    namespace: fleet
    resourceVersion: '447'
    uid: 75969542-183a-4130-b4bb-d64678c5c3f7
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:12Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: inventory-etcd
    namespace: fleet
    resourceVersion: '443'
    uid: 1a6dd916-b50e-4bd4-9895-26d2138ccaea
  kind: Event
  lastTimestamp: '2026-12-25T04:32:12Z'
  message: create Pod inventory-etcd-0 in StatefulSet inventory-etcd successful
  metadata:
    creationTimestamp: '2026-12-25T04:32:12Z'
    name: inventory-etcd.18f464efe7032cb7
    namespace: fleet
    resourceVersion: '449'
    uid: b197e4d4-5708-467b-92e9-a3e259ecba9c
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
kind: List
