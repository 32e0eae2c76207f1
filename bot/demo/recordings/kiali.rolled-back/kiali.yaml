apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '3'
      meta.helm.sh/release-name: kiali-operator
      meta.helm.sh/release-namespace: kiali
    creationTimestamp: '2026-12-25T04:31:58Z'
    generation: 3
    labels:
      app.kubernetes.io/instance: kiali-operator
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: kiali-operator
      app.kubernetes.io/version: v1.71.0
      helm.sh/chart: kiali-operator-1.71.0
      helm.toolkit.fluxcd.io/name: kiali-operator
      helm.toolkit.fluxcd.io/namespace: kiali
    name: kiali-operator
    namespace: kiali
    resourceVersion: '562'
    uid: 677206b8-6f7e-499a-a34a-4a4efcac8d5f
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app.kubernetes.io/instance: kiali-operator
        app.kubernetes.io/name: kiali-operator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: kiali-operator
          app.kubernetes.io/name: kiali-operator
      spec:
        containers:
        - args:
          - --zap-log-level=info
          - --leader-election-id=kiali-operator
          env:
          - name: WATCH_NAMESPACE
          image: quay.io/kiali/kiali-operator:v1.70.0
          imagePullPolicy: IfNotPresent
          name: operator
          ports:
          - containerPort: 8080
            name: http-metrics
            protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 64Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: kiali-operator
        serviceAccountName: kiali-operator
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-25T04:31:59Z'
      lastUpdateTime: '2026-12-25T04:31:59Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T04:31:58Z'
      lastUpdateTime: '2026-12-25T04:34:21Z'
      message: ReplicaSet "kiali-operator-5675c778cf" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 3
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '3'
      deployment.kubernetes.io/revision-history: '1'
      meta.helm.sh/release-name: kiali-operator
      meta.helm.sh/release-namespace: kiali
    creationTimestamp: '2026-12-25T04:31:58Z'
    generation: 3
    labels:
      app.kubernetes.io/instance: kiali-operator
      app.kubernetes.io/name: kiali-operator
      pod-template-hash: 5675c778cf
    name: kiali-operator-5675c778cf
    namespace: kiali
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kiali-operator
      uid: 677206b8-6f7e-499a-a34a-4a4efcac8d5f
    resourceVersion: '552'
    uid: 9f95f6dc-fcb5-451f-b203-efa9c4ac5bbc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/instance: kiali-operator
        app.kubernetes.io/name: kiali-operator
        pod-template-hash: 5675c778cf
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: kiali-operator
          app.kubernetes.io/name: kiali-operator
          pod-template-hash: 5675c778cf
      spec:
        containers:
        - args:
          - --zap-log-level=info
          - --leader-election-id=kiali-operator
          env:
          - name: WATCH_NAMESPACE
          image: quay.io/kiali/kiali-operator:v1.70.0
          imagePullPolicy: IfNotPresent
          name: operator
          ports:
          - containerPort: 8080
            name: http-metrics
            protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 64Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: kiali-operator
        serviceAccountName: kiali-operator
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 3
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '2'
      meta.helm.sh/release-name: kiali-operator
      meta.helm.sh/release-namespace: kiali
    creationTimestamp: '2026-12-25T04:32:14Z'
    generation: 2
    labels:
      app.kubernetes.io/instance: kiali-operator
      app.kubernetes.io/name: kiali-operator
      pod-template-hash: 75db659cf8
    name: kiali-operator-75db659cf8
    namespace: kiali
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kiali-operator
      uid: 677206b8-6f7e-499a-a34a-4a4efcac8d5f
    resourceVersion: '561'
    uid: f581ac80-3263-4459-a327-eec6e35217b4
  spec:
    replicas: 0
    selector:
      matchLabels:
        app.kubernetes.io/instance: kiali-operator
        app.kubernetes.io/name: kiali-operator
        pod-template-hash: 75db659cf8
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: kiali-operator
          app.kubernetes.io/name: kiali-operator
          pod-template-hash: 75db659cf8
      spec:
        containers:
        - args:
          - --zap-log-level=info
          - --leader-election-id=kiali-operator
          env:
          - name: WATCH_NAMESPACE
          image: quay.io/kiali/kiali-operator:v1.71.0
          imagePullPolicy: IfNotPresent
          name: operator
          ports:
          - containerPort: 8080
            name: http-metrics
            protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 64Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: kiali-operator
        serviceAccountName: kiali-operator
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 2
    replicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T04:34:20Z'
    generateName: kiali-operator-5675c778cf-
    generation: 1
    labels:
      app.kubernetes.io/instance: kiali-operator
      app.kubernetes.io/name: kiali-operator
      pod-template-hash: 5675c778cf
    name: kiali-operator-5675c778cf-6d6wg
    namespace: kiali
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kiali-operator-5675c778cf
      uid: 9f95f6dc-fcb5-451f-b203-efa9c4ac5bbc
    resourceVersion: '551'
    uid: f41f4fab-2002-44bd-9a1d-03b140b87829
  spec:
    containers:
    - args:
      - --zap-log-level=info
      - --leader-election-id=kiali-operator
      env:
      - name: WATCH_NAMESPACE
      image: quay.io/kiali/kiali-operator:v1.70.0
      imagePullPolicy: IfNotPresent
      name: operator
      ports:
      - containerPort: 8080
        name: http-metrics
        protocol: TCP
      resources:
        requests:
          cpu: 10m
          memory: 64Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qzgw7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: kiali-operator
    serviceAccountName: kiali-operator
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
    - name: kube-api-access-qzgw7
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
      lastTransitionTime: '2026-12-25T04:34:21Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:34:20Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:34:21Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:34:21Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:34:20Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 10m
        memory: 64Mi
      containerID: containerd://e52cddab52749910b08a591ace3d72d565f15028a119514ba42da983ec576c22
      image: quay.io/kiali/kiali-operator:v1.70.0
      imageID: sha256:2ce91c14b850d74ee5e48f97b752d79281a3f76ee198f43b276db53ca71ec673
      lastState: {}
      name: operator
      ready: true
      resources:
        requests:
          cpu: 10m
          memory: 64Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T04:34:20Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qzgw7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.88.0.1
    hostIPs:
    - ip: 10.88.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.88.0.9
    podIPs:
    - ip: 10.88.0.9
    qosClass: Burstable
    startTime: '2026-12-25T04:34:20Z'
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
    creationTimestamp: '2026-12-25T04:31:55Z'
    name: kube-root-ca.crt
    namespace: kiali
    resourceVersion: '267'
    uid: d63a4ea1-00d8-4fef-9e4a-d39aef614d47
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:31:55Z'
    name: default
    namespace: kiali
    resourceVersion: '268'
    uid: e2ad7c5b-7fbd-4088-af8c-f9270abbf46c
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:31:58Z'
    name: kiali-operator
    namespace: kiali
    resourceVersion: '274'
    uid: 3b659f84-2719-4745-b837-e1ca6f85c710
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:34:20.459492Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kiali-operator-5675c778cf-6d6wg
    namespace: kiali
    resourceVersion: '539'
    uid: f41f4fab-2002-44bd-9a1d-03b140b87829
  kind: Event
  lastTimestamp: null
  message: Successfully assigned kiali/kiali-operator-5675c778cf-6d6wg to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:34:20Z'
    name: kiali-operator-5675c778cf-6d6wg.18f4650da24b6d43
    namespace: kiali
    resourceVersion: '542'
    uid: 1cb2601a-f4f2-4b3d-b398-d6001e42e4cd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:34:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-6d6wg
    namespace: kiali
    resourceVersion: '540'
    uid: f41f4fab-2002-44bd-9a1d-03b140b87829
  kind: Event
  lastTimestamp: '2026-12-25T04:34:20Z'
  message: Container image "quay.io/kiali/kiali-operator:v1.70.0" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:34:20Z'
    name: kiali-operator-5675c778cf-6d6wg.18f4650dbb858a40
    namespace: kiali
    resourceVersion: '548'
    uid: fe8a77c3-3e9b-4a38-b2e1-41d5d29586be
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
  firstTimestamp: '2026-12-25T04:34:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-6d6wg
    namespace: kiali
    resourceVersion: '540'
    uid: f41f4fab-2002-44bd-9a1d-03b140b87829
  kind: Event
  lastTimestamp: '2026-12-25T04:34:20Z'
  message: 'Created container: operator'
  metadata:
    creationTimestamp: '2026-12-25T04:34:20Z'
    name: kiali-operator-5675c778cf-6d6wg.18f4650dbc380fd8
    namespace: kiali
    resourceVersion: '549'
    uid: 38d2aae6-6224-4267-b140-0d94a8aca4e6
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
  firstTimestamp: '2026-12-25T04:34:20Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-6d6wg
    namespace: kiali
    resourceVersion: '540'
    uid: f41f4fab-2002-44bd-9a1d-03b140b87829
  kind: Event
  lastTimestamp: '2026-12-25T04:34:20Z'
  message: Started container operator
  metadata:
    creationTimestamp: '2026-12-25T04:34:20Z'
    name: kiali-operator-5675c778cf-6d6wg.18f4650dc0b7e19c
    namespace: kiali
    resourceVersion: '550'
    uid: 9acd0487-111e-4acc-86a5-b3554663f519
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:31:58.618298Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kiali-operator-5675c778cf-md9h6
    namespace: kiali
    resourceVersion: '282'
    uid: 955c3724-6893-45c7-8e70-b8419fcac241
  kind: Event
  lastTimestamp: null
  message: Successfully assigned kiali/kiali-operator-5675c778cf-md9h6 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:31:58Z'
    name: kiali-operator-5675c778cf-md9h6.18f464ec9be69f81
    namespace: kiali
    resourceVersion: '286'
    uid: dd87d3cd-1e03-4408-a068-58d30c0ad412
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:31:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-md9h6
    namespace: kiali
    resourceVersion: '284'
    uid: 955c3724-6893-45c7-8e70-b8419fcac241
  kind: Event
  lastTimestamp: '2026-12-25T04:31:59Z'
  message: Container image "quay.io/kiali/kiali-operator:v1.70.0" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:31:59Z'
    name: kiali-operator-5675c778cf-md9h6.18f464ecb74e6ce8
    namespace: kiali
    resourceVersion: '290'
    uid: 8254c00a-0043-4c56-88c7-4d0c56c13382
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
  firstTimestamp: '2026-12-25T04:31:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-md9h6
    namespace: kiali
    resourceVersion: '284'
    uid: 955c3724-6893-45c7-8e70-b8419fcac241
  kind: Event
  lastTimestamp: '2026-12-25T04:31:59Z'
  message: 'Created container: operator'
  metadata:
    creationTimestamp: '2026-12-25T04:31:59Z'
    name: kiali-operator-5675c778cf-md9h6.18f464ecb7f6bad1
    namespace: kiali
    resourceVersion: '291'
    uid: d00024e0-e3ea-4108-be50-7be7badd5be1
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
  firstTimestamp: '2026-12-25T04:31:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-md9h6
    namespace: kiali
    resourceVersion: '284'
    uid: 955c3724-6893-45c7-8e70-b8419fcac241
  kind: Event
  lastTimestamp: '2026-12-25T04:31:59Z'
  message: Started container operator
  metadata:
    creationTimestamp: '2026-12-25T04:31:59Z'
    name: kiali-operator-5675c778cf-md9h6.18f464ecbbd0212d
    namespace: kiali
    resourceVersion: '293'
    uid: d2611921-c66f-4626-b680-8c673820fb09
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
  firstTimestamp: '2026-12-25T04:32:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-md9h6
    namespace: kiali
    resourceVersion: '284'
    uid: 955c3724-6893-45c7-8e70-b8419fcac241
  kind: Event
  lastTimestamp: '2026-12-25T04:32:15Z'
  message: Stopping container operator
  metadata:
    creationTimestamp: '2026-12-25T04:32:15Z'
    name: kiali-operator-5675c778cf-md9h6.18f464f090a3916d
    namespace: kiali
    resourceVersion: '490'
    uid: 50d71f48-04c4-47d3-a58e-cc305daa641c
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:31:58Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-5675c778cf
    namespace: kiali
    resourceVersion: '278'
    uid: 9f95f6dc-fcb5-451f-b203-efa9c4ac5bbc
  kind: Event
  lastTimestamp: '2026-12-25T04:31:58Z'
  message: 'Created pod: kiali-operator-5675c778cf-md9h6'
  metadata:
    creationTimestamp: '2026-12-25T04:31:58Z'
    name: kiali-operator-5675c778cf.18f464ec9a8a0da8
    namespace: kiali
    resourceVersion: '283'
    uid: c00bdced-6418-4884-95e3-36a77f63c5e0
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:15Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-5675c778cf
    namespace: kiali
    resourceVersion: '486'
    uid: 9f95f6dc-fcb5-451f-b203-efa9c4ac5bbc
  kind: Event
  lastTimestamp: '2026-12-25T04:32:15Z'
  message: 'Deleted pod: kiali-operator-5675c778cf-md9h6'
  metadata:
    creationTimestamp: '2026-12-25T04:32:15Z'
    name: kiali-operator-5675c778cf.18f464f0908d55bd
    namespace: kiali
    resourceVersion: '492'
    uid: da1a277a-a923-4044-8105-bd0b7b7e11bb
  reason: SuccessfulDelete
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:34:20Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-5675c778cf
    namespace: kiali
    resourceVersion: '537'
    uid: 9f95f6dc-fcb5-451f-b203-efa9c4ac5bbc
  kind: Event
  lastTimestamp: '2026-12-25T04:34:20Z'
  message: 'Created pod: kiali-operator-5675c778cf-6d6wg'
  metadata:
    creationTimestamp: '2026-12-25T04:34:20Z'
    name: kiali-operator-5675c778cf.18f4650da1e05c90
    namespace: kiali
    resourceVersion: '543'
    uid: 6b4735e8-a548-42cb-885c-ad93bf23c288
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:32:14.920275Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kiali-operator-75db659cf8-5bn52
    namespace: kiali
    resourceVersion: '470'
    uid: 2a933beb-3647-4b31-8ed5-1b771f40cab3
  kind: Event
  lastTimestamp: null
  message: Successfully assigned kiali/kiali-operator-75db659cf8-5bn52 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:32:14Z'
    name: kiali-operator-75db659cf8-5bn52.18f464f06792ee23
    namespace: kiali
    resourceVersion: '476'
    uid: 5998cce4-c4b5-4ed4-ad9e-48f4adf51e8c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-75db659cf8-5bn52
    namespace: kiali
    resourceVersion: '473'
    uid: 2a933beb-3647-4b31-8ed5-1b771f40cab3
  kind: Event
  lastTimestamp: '2026-12-25T04:32:15Z'
  message: Container image "quay.io/kiali/kiali-operator:v1.71.0" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:32:15Z'
    name: kiali-operator-75db659cf8-5bn52.18f464f083a0e993
    namespace: kiali
    resourceVersion: '481'
    uid: e9646489-a6dd-4fb2-816e-4359abaef6a9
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
  firstTimestamp: '2026-12-25T04:32:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-75db659cf8-5bn52
    namespace: kiali
    resourceVersion: '473'
    uid: 2a933beb-3647-4b31-8ed5-1b771f40cab3
  kind: Event
  lastTimestamp: '2026-12-25T04:32:15Z'
  message: 'Created container: operator'
  metadata:
    creationTimestamp: '2026-12-25T04:32:15Z'
    name: kiali-operator-75db659cf8-5bn52.18f464f0849b2884
    namespace: kiali
    resourceVersion: '482'
    uid: a618cfd2-591e-493e-87ce-ccec30872e10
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
  firstTimestamp: '2026-12-25T04:32:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-75db659cf8-5bn52
    namespace: kiali
    resourceVersion: '473'
    uid: 2a933beb-3647-4b31-8ed5-1b771f40cab3
  kind: Event
  lastTimestamp: '2026-12-25T04:32:15Z'
  message: Started container operator
  metadata:
    creationTimestamp: '2026-12-25T04:32:15Z'
    name: kiali-operator-75db659cf8-5bn52.18f464f089b70ee2
    namespace: kiali
    resourceVersion: '483'
    uid: b7d33b05-ee9e-47a5-9dbc-c6fd8bb02fc1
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
  firstTimestamp: '2026-12-25T04:34:21Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-75db659cf8-5bn52
    namespace: kiali
    resourceVersion: '473'
    uid: 2a933beb-3647-4b31-8ed5-1b771f40cab3
  kind: Event
  lastTimestamp: '2026-12-25T04:34:21Z'
  message: Stopping container operator
  metadata:
    creationTimestamp: '2026-12-25T04:34:21Z'
    name: kiali-operator-75db659cf8-5bn52.18f4650df809fa23
    namespace: kiali
    resourceVersion: '557'
    uid: 832353ab-6685-4c5d-9ed2-47b15455d7af
  reason: Killing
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
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-75db659cf8
    namespace: kiali
    resourceVersion: '469'
    uid: f581ac80-3263-4459-a327-eec6e35217b4
  kind: Event
  lastTimestamp: '2026-12-25T04:32:14Z'
  message: 'Created pod: kiali-operator-75db659cf8-5bn52'
  metadata:
    creationTimestamp: '2026-12-25T04:32:14Z'
    name: kiali-operator-75db659cf8.18f464f067076e40
    namespace: kiali
    resourceVersion: '475'
    uid: 44fc9110-812f-4ca0-8338-dc96f9f67968
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:34:21Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-75db659cf8
    namespace: kiali
    resourceVersion: '553'
    uid: f581ac80-3263-4459-a327-eec6e35217b4
  kind: Event
  lastTimestamp: '2026-12-25T04:34:21Z'
  message: 'Deleted pod: kiali-operator-75db659cf8-5bn52'
  metadata:
    creationTimestamp: '2026-12-25T04:34:21Z'
    name: kiali-operator-75db659cf8.18f4650df7e8955f
    namespace: kiali
    resourceVersion: '558'
    uid: b741e691-3bdd-426e-bfd3-c0053001a691
  reason: SuccessfulDelete
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-25T04:31:58Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kiali-operator
    namespace: kiali
    resourceVersion: '277'
    uid: 677206b8-6f7e-499a-a34a-4a4efcac8d5f
  kind: Event
  lastTimestamp: '2026-12-25T04:34:20Z'
  message: Scaled up replica set kiali-operator-5675c778cf from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T04:31:58Z'
    name: kiali-operator.18f464ec985f6726
    namespace: kiali
    resourceVersion: '538'
    uid: 06225cc9-ba99-465c-8d03-bb370e6a232a
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:14Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kiali-operator
    namespace: kiali
    resourceVersion: '468'
    uid: 677206b8-6f7e-499a-a34a-4a4efcac8d5f
  kind: Event
  lastTimestamp: '2026-12-25T04:32:14Z'
  message: Scaled up replica set kiali-operator-75db659cf8 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T04:32:14Z'
    name: kiali-operator.18f464f06639d176
    namespace: kiali
    resourceVersion: '471'
    uid: ae7c7b1b-b42e-4aa1-b20e-d91b6f84fa56
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:15Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kiali-operator
    namespace: kiali
    resourceVersion: '479'
    uid: 677206b8-6f7e-499a-a34a-4a4efcac8d5f
  kind: Event
  lastTimestamp: '2026-12-25T04:32:15Z'
  message: Scaled down replica set kiali-operator-5675c778cf from 1 to 0
  metadata:
    creationTimestamp: '2026-12-25T04:32:15Z'
    name: kiali-operator.18f464f08fbf6660
    namespace: kiali
    resourceVersion: '488'
    uid: 91bda4e1-d66c-42e7-86e2-9fbacde835cd
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:34:21Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kiali-operator
    namespace: kiali
    resourceVersion: '547'
    uid: 677206b8-6f7e-499a-a34a-4a4efcac8d5f
  kind: Event
  lastTimestamp: '2026-12-25T04:34:21Z'
  message: Scaled down replica set kiali-operator-75db659cf8 from 1 to 0
  metadata:
    creationTimestamp: '2026-12-25T04:34:21Z'
    name: kiali-operator.18f4650df7522d06
    namespace: kiali
    resourceVersion: '554'
    uid: 6edad9b3-e530-4651-9e24-10caf8d53ab3
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    creationTimestamp: '2026-12-25T04:31:57Z'
    generation: 2
    name: kiali-operator
    namespace: kiali
    resourceVersion: '480'
    uid: 02cd7085-f5e8-42fc-965c-1fc99e6ad746
  spec:
    chart:
      spec:
        chart: kiali-operator
        sourceRef:
          kind: HelmRepository
          name: kiali
          namespace: flux-system
        version: 1.71.0
    interval: 10m
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T04:32:14Z'
      message: Helm upgrade succeeded for release kiali/kiali-operator.v2 with chart kiali-operator@1.71.0
      observedGeneration: 2
      reason: UpgradeSucceeded
      status: 'True'
      type: Ready
    history:
    - appVersion: v1.71.0
      chartName: kiali-operator
      chartVersion: 1.71.0
      firstDeployed: '2026-12-25T04:31:57Z'
      lastDeployed: '2026-12-25T04:32:14Z'
      name: kiali-operator
      namespace: kiali
      status: deployed
      version: 2
    - appVersion: v1.70.0
      chartName: kiali-operator
      chartVersion: 1.70.0
      firstDeployed: '2026-12-25T04:31:57Z'
      lastDeployed: '2026-12-25T04:31:57Z'
      name: kiali-operator
      namespace: kiali
      status: superseded
      version: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedRevision: 1.71.0
    observedGeneration: 2
    storageNamespace: kiali
kind: List
