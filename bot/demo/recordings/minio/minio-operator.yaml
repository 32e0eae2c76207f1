apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
      meta.helm.sh/release-name: minio-operator
      meta.helm.sh/release-namespace: minio-operator
    creationTimestamp: '2026-12-25T04:32:08Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: operator
      helm.sh/chart: operator-6.0.2
    name: minio-operator
    namespace: minio-operator
    resourceVersion: '407'
    uid: 4f259706-1909-442d-b4fc-bbc1a6acc1bd
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app.kubernetes.io/instance: minio-operator
        app.kubernetes.io/name: operator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: minio-operator
          app.kubernetes.io/name: operator
      spec:
        containers:
        - args:
          - controller
          image: quay.io/minio/operator:v6.0.2
          imagePullPolicy: IfNotPresent
          name: operator
          resources:
            requests:
              cpu: 200m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: minio-operator
        serviceAccountName: minio-operator
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-25T04:32:09Z'
      lastUpdateTime: '2026-12-25T04:32:09Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T04:32:08Z'
      lastUpdateTime: '2026-12-25T04:32:09Z'
      message: ReplicaSet "minio-operator-597c468c47" has successfully progressed.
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
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '1'
      meta.helm.sh/release-name: minio-operator
      meta.helm.sh/release-namespace: minio-operator
    creationTimestamp: '2026-12-25T04:32:08Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: minio-operator
      app.kubernetes.io/name: operator
      pod-template-hash: 597c468c47
    name: minio-operator-597c468c47
    namespace: minio-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: minio-operator
      uid: 4f259706-1909-442d-b4fc-bbc1a6acc1bd
    resourceVersion: '406'
    uid: b9408e41-a013-4538-99d0-ef1352233ec7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/instance: minio-operator
        app.kubernetes.io/name: operator
        pod-template-hash: 597c468c47
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: minio-operator
          app.kubernetes.io/name: operator
          pod-template-hash: 597c468c47
      spec:
        containers:
        - args:
          - controller
          image: quay.io/minio/operator:v6.0.2
          imagePullPolicy: IfNotPresent
          name: operator
          resources:
            requests:
              cpu: 200m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: minio-operator
        serviceAccountName: minio-operator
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
    creationTimestamp: '2026-12-25T04:32:08Z'
    generateName: minio-operator-597c468c47-
    generation: 1
    labels:
      app.kubernetes.io/instance: minio-operator
      app.kubernetes.io/name: operator
      pod-template-hash: 597c468c47
    name: minio-operator-597c468c47-j52nm
    namespace: minio-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: minio-operator-597c468c47
      uid: b9408e41-a013-4538-99d0-ef1352233ec7
    resourceVersion: '405'
    uid: b39aa6f6-2dc1-43fb-9a1c-b8a57ccf9ff5
  spec:
    containers:
    - args:
      - controller
      image: quay.io/minio/operator:v6.0.2
      imagePullPolicy: IfNotPresent
      name: operator
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tcvhh
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: minio-operator
    serviceAccountName: minio-operator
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
    - name: kube-api-access-tcvhh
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
      lastTransitionTime: '2026-12-25T04:32:08Z'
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
      lastTransitionTime: '2026-12-25T04:32:08Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 200m
        memory: 256Mi
      containerID: containerd://f18d51cf1a7335834c5c63f2f7d6c81669b9ab96d4d8eadd1929e546e5020e25
      image: quay.io/minio/operator:v6.0.2
      imageID: sha256:ff7b795e40944a8127b8e8c208fc5ca87a78698ae6003325292eb3a2de4741e6
      lastState: {}
      name: operator
      ready: true
      resources:
        requests:
          cpu: 200m
          memory: 256Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T04:32:08Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tcvhh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.88.0.1
    hostIPs:
    - ip: 10.88.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.88.0.5
    podIPs:
    - ip: 10.88.0.5
    qosClass: Burstable
    startTime: '2026-12-25T04:32:08Z'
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
    creationTimestamp: '2026-12-25T04:32:07Z'
    name: kube-root-ca.crt
    namespace: minio-operator
    resourceVersion: '375'
    uid: a4fab2bf-df72-4651-b114-a4bad30ac325
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:32:07Z'
    name: default
    namespace: minio-operator
    resourceVersion: '376'
    uid: 060ae430-9cda-420e-a43d-63a2d32c5a1e
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:32:07Z'
    name: minio-operator
    namespace: minio-operator
    resourceVersion: '377'
    uid: c29ce327-34d1-4ecf-ae05-8850c3580ff2
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:32:08.102690Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: minio-operator-597c468c47-j52nm
    namespace: minio-operator
    resourceVersion: '385'
    uid: b39aa6f6-2dc1-43fb-9a1c-b8a57ccf9ff5
  kind: Event
  lastTimestamp: null
  message: Successfully assigned minio-operator/minio-operator-597c468c47-j52nm to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: minio-operator-597c468c47-j52nm.18f464eed136cfe8
    namespace: minio-operator
    resourceVersion: '390'
    uid: e1fb0c34-702e-452c-b730-28eb7a3ef259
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
    fieldPath: spec.containers{operator}
    kind: Pod
    name: minio-operator-597c468c47-j52nm
    namespace: minio-operator
    resourceVersion: '386'
    uid: b39aa6f6-2dc1-43fb-9a1c-b8a57ccf9ff5
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: Container image "quay.io/minio/operator:v6.0.2" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: minio-operator-597c468c47-j52nm.18f464eeeebe441b
    namespace: minio-operator
    resourceVersion: '396'
    uid: 2d1709ad-17c2-4ff5-8ba5-d95bb41b96e8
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
    fieldPath: spec.containers{operator}
    kind: Pod
    name: minio-operator-597c468c47-j52nm
    namespace: minio-operator
    resourceVersion: '386'
    uid: b39aa6f6-2dc1-43fb-9a1c-b8a57ccf9ff5
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: 'Created container: operator'
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: minio-operator-597c468c47-j52nm.18f464eef07877a1
    namespace: minio-operator
    resourceVersion: '397'
    uid: 87b761ed-2113-4fd8-8c36-db3536ce23b3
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
    fieldPath: spec.containers{operator}
    kind: Pod
    name: minio-operator-597c468c47-j52nm
    namespace: minio-operator
    resourceVersion: '386'
    uid: b39aa6f6-2dc1-43fb-9a1c-b8a57ccf9ff5
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: Started container operator
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: minio-operator-597c468c47-j52nm.18f464eef5349084
    namespace: minio-operator
    resourceVersion: '399'
    uid: bd0b6d2f-9ad0-4e1a-b7b8-2b2981c8701f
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
  firstTimestamp: '2026-12-25T04:32:08Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: minio-operator-597c468c47
    namespace: minio-operator
    resourceVersion: '382'
    uid: b9408e41-a013-4538-99d0-ef1352233ec7
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: 'Created pod: minio-operator-597c468c47-j52nm'
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: minio-operator-597c468c47.18f464eed0b2f7b6
    namespace: minio-operator
    resourceVersion: '387'
    uid: 52355c35-4b3b-48ab-958c-756364aaf5ef
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:08Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: minio-operator
    namespace: minio-operator
    resourceVersion: '381'
    uid: 4f259706-1909-442d-b4fc-bbc1a6acc1bd
  kind: Event
  lastTimestamp: '2026-12-25T04:32:08Z'
  message: Scaled up replica set minio-operator-597c468c47 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T04:32:08Z'
    name: minio-operator.18f464eed024a004
    namespace: minio-operator
    resourceVersion: '384'
    uid: 7c676b30-6836-424c-a68a-91593ce4cd22
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
kind: List
