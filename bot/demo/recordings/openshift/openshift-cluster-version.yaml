apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T04:32:10Z'
    generation: 1
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '432'
    uid: c633a685-685e-4652-9f53-ddd13234daba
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
    - lastTransitionTime: '2026-12-25T04:32:11Z'
      lastUpdateTime: '2026-12-25T04:32:11Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T04:32:10Z'
      lastUpdateTime: '2026-12-25T04:32:11Z'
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
    creationTimestamp: '2026-12-25T04:32:10Z'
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
      uid: c633a685-685e-4652-9f53-ddd13234daba
    resourceVersion: '431'
    uid: cefebe29-9ba3-46fd-a5c4-724d342c5883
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
    creationTimestamp: '2026-12-25T04:32:10Z'
    generateName: cluster-version-operator-85995d4dc-
    generation: 1
    labels:
      k8s-app: cluster-version-operator
      pod-template-hash: 85995d4dc
    name: cluster-version-operator-85995d4dc-hq4cm
    namespace: openshift-cluster-version
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-version-operator-85995d4dc
      uid: cefebe29-9ba3-46fd-a5c4-724d342c5883
    resourceVersion: '430'
    uid: dfb9e969-54cc-460f-ac84-8cb7ee0120c9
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
        name: kube-api-access-k842q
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
    - name: kube-api-access-k842q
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
      lastTransitionTime: '2026-12-25T04:32:11Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:10Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:11Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:11Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:10Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 20m
        memory: 50Mi
      containerID: containerd://b2657891d03c5c1095077b12320dc17c1b7e9e481c21e9e82d143d5b1c3e7f08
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
          startedAt: '2026-12-25T04:32:10Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k842q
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
    startTime: '2026-12-25T04:32:10Z'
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
    creationTimestamp: '2026-12-25T04:32:09Z'
    name: kube-root-ca.crt
    namespace: openshift-cluster-version
    resourceVersion: '410'
    uid: d9c1a028-c5ef-492d-8ae6-75cb28ceacd9
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:32:09Z'
    name: default
    namespace: openshift-cluster-version
    resourceVersion: '409'
    uid: 5eb58f89-6c0d-4f8b-bc88-bd71bdb5c135
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:32:10.211051Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cluster-version-operator-85995d4dc-hq4cm
    namespace: openshift-cluster-version
    resourceVersion: '418'
    uid: dfb9e969-54cc-460f-ac84-8cb7ee0120c9
  kind: Event
  lastTimestamp: null
  message: Successfully assigned openshift-cluster-version/cluster-version-operator-85995d4dc-hq4cm to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: cluster-version-operator-85995d4dc-hq4cm.18f464ef4ee1d34b
    namespace: openshift-cluster-version
    resourceVersion: '421'
    uid: 1d5e87b2-928d-41a7-98ec-d0fab8b1d63c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:10Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cluster-version-operator}
    kind: Pod
    name: cluster-version-operator-85995d4dc-hq4cm
    namespace: openshift-cluster-version
    resourceVersion: '419'
    uid: dfb9e969-54cc-460f-ac84-8cb7ee0120c9
  kind: Event
  lastTimestamp: '2026-12-25T04:32:10Z'
  message: Container image "quay.io/openshift-release-dev/ocp-release:4.0.0-0.5" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: cluster-version-operator-85995d4dc-hq4cm.18f464ef69e96ccc
    namespace: openshift-cluster-version
    resourceVersion: '427'
    uid: 72758eba-7186-4b53-a842-b4a643808d7b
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
  firstTimestamp: '2026-12-25T04:32:10Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cluster-version-operator}
    kind: Pod
    name: cluster-version-operator-85995d4dc-hq4cm
    namespace: openshift-cluster-version
    resourceVersion: '419'
    uid: dfb9e969-54cc-460f-ac84-8cb7ee0120c9
  kind: Event
  lastTimestamp: '2026-12-25T04:32:10Z'
  message: 'Created container: cluster-version-operator'
  metadata:
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: cluster-version-operator-85995d4dc-hq4cm.18f464ef6abc8205
    namespace: openshift-cluster-version
    resourceVersion: '428'
    uid: 3d024ce7-b009-4b9e-86c2-901cfa75397f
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
  firstTimestamp: '2026-12-25T04:32:10Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cluster-version-operator}
    kind: Pod
    name: cluster-version-operator-85995d4dc-hq4cm
    namespace: openshift-cluster-version
    resourceVersion: '419'
    uid: dfb9e969-54cc-460f-ac84-8cb7ee0120c9
  kind: Event
  lastTimestamp: '2026-12-25T04:32:10Z'
  message: Started container cluster-version-operator
  metadata:
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: cluster-version-operator-85995d4dc-hq4cm.18f464ef6e8a1325
    namespace: openshift-cluster-version
    resourceVersion: '429'
    uid: 37994054-5296-4373-b225-d39d822ee4f8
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
  firstTimestamp: '2026-12-25T04:32:10Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: cluster-version-operator-85995d4dc
    namespace: openshift-cluster-version
    resourceVersion: '415'
    uid: cefebe29-9ba3-46fd-a5c4-724d342c5883
  kind: Event
  lastTimestamp: '2026-12-25T04:32:10Z'
  message: 'Created pod: cluster-version-operator-85995d4dc-hq4cm'
  metadata:
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: cluster-version-operator-85995d4dc.18f464ef4ebbf090
    namespace: openshift-cluster-version
    resourceVersion: '422'
    uid: cac5eb98-4e54-4a76-b64b-e048dbf31246
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:10Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: cluster-version-operator
    namespace: openshift-cluster-version
    resourceVersion: '414'
    uid: c633a685-685e-4652-9f53-ddd13234daba
  kind: Event
  lastTimestamp: '2026-12-25T04:32:10Z'
  message: Scaled up replica set cluster-version-operator-85995d4dc from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: cluster-version-operator.18f464ef4e01b815
    namespace: openshift-cluster-version
    resourceVersion: '416'
    uid: 54136a83-b5b1-4ba0-8cae-21ac1ec5ef23
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
kind: List
