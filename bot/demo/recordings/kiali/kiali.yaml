apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '2'
      meta.helm.sh/release-name: kiali-operator
      meta.helm.sh/release-namespace: kiali
    creationTimestamp: '2026-12-25T03:35:41Z'
    generation: 2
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
    resourceVersion: '495'
    uid: 0e744806-5e22-4265-b4a5-2c342488153a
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
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-25T03:35:42Z'
      lastUpdateTime: '2026-12-25T03:35:42Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T03:35:41Z'
      lastUpdateTime: '2026-12-25T03:35:58Z'
      message: ReplicaSet "kiali-operator-75db659cf8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 2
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
      meta.helm.sh/release-name: kiali-operator
      meta.helm.sh/release-namespace: kiali
    creationTimestamp: '2026-12-25T03:35:41Z'
    generation: 2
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
      uid: 0e744806-5e22-4265-b4a5-2c342488153a
    resourceVersion: '494'
    uid: 7d163471-28c6-4671-ac1a-e1f2cb1175f3
  spec:
    replicas: 0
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
    observedGeneration: 2
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: '1'
      deployment.kubernetes.io/max-replicas: '2'
      deployment.kubernetes.io/revision: '2'
      meta.helm.sh/release-name: kiali-operator
      meta.helm.sh/release-namespace: kiali
    creationTimestamp: '2026-12-25T03:35:57Z'
    generation: 1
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
      uid: 0e744806-5e22-4265-b4a5-2c342488153a
    resourceVersion: '485'
    uid: 130903e5-e4cb-4531-924e-8476a63df98d
  spec:
    replicas: 1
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
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T03:35:57Z'
    generateName: kiali-operator-75db659cf8-
    generation: 1
    labels:
      app.kubernetes.io/instance: kiali-operator
      app.kubernetes.io/name: kiali-operator
      pod-template-hash: 75db659cf8
    name: kiali-operator-75db659cf8-k9jff
    namespace: kiali
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kiali-operator-75db659cf8
      uid: 130903e5-e4cb-4531-924e-8476a63df98d
    resourceVersion: '484'
    uid: ecb52244-3bb0-42af-b703-ce22d2c32312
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
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jxpfg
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
    - name: kube-api-access-jxpfg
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
      lastTransitionTime: '2026-12-25T03:35:58Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:57Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:58Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:58Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:57Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 10m
        memory: 64Mi
      containerID: containerd://a9a8cfac059cc893bdb10183e254f031e31aa660c3b16b3145b21c036378c69c
      image: quay.io/kiali/kiali-operator:v1.71.0
      imageID: sha256:76c0b7ce23b37fed4534587c606d098a6795e02e1cffca900103aa26837060ce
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
          startedAt: '2026-12-25T03:35:58Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jxpfg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.88.0.1
    hostIPs:
    - ip: 10.88.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.88.0.8
    podIPs:
    - ip: 10.88.0.8
    qosClass: Burstable
    startTime: '2026-12-25T03:35:57Z'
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
    creationTimestamp: '2026-12-25T03:35:38Z'
    name: kube-root-ca.crt
    namespace: kiali
    resourceVersion: '267'
    uid: ff8ad07b-4e39-4909-a61b-8b912f92f7d9
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:38Z'
    name: default
    namespace: kiali
    resourceVersion: '268'
    uid: de2032cf-2a1d-4d86-9b06-a7829cc2ab57
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:41Z'
    name: kiali-operator
    namespace: kiali
    resourceVersion: '274'
    uid: cfbb02f3-55a7-4465-afea-d1355a756219
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T03:35:41.888345Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kiali-operator-5675c778cf-knpd7
    namespace: kiali
    resourceVersion: '281'
    uid: 466db018-7222-406b-9410-7eb705d1d5b8
  kind: Event
  lastTimestamp: null
  message: Successfully assigned kiali/kiali-operator-5675c778cf-knpd7 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T03:35:41Z'
    name: kiali-operator-5675c778cf-knpd7.18f461da671c7837
    namespace: kiali
    resourceVersion: '287'
    uid: 9805fcb8-a0f1-4969-b15f-a9f259859538
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-knpd7
    namespace: kiali
    resourceVersion: '284'
    uid: 466db018-7222-406b-9410-7eb705d1d5b8
  kind: Event
  lastTimestamp: '2026-12-25T03:35:42Z'
  message: Container image "quay.io/kiali/kiali-operator:v1.70.0" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T03:35:42Z'
    name: kiali-operator-5675c778cf-knpd7.18f461da84b527ee
    namespace: kiali
    resourceVersion: '291'
    uid: b5ac008d-dc7f-4c45-bcab-2dd18ff02878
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
  firstTimestamp: '2026-12-25T03:35:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-knpd7
    namespace: kiali
    resourceVersion: '284'
    uid: 466db018-7222-406b-9410-7eb705d1d5b8
  kind: Event
  lastTimestamp: '2026-12-25T03:35:42Z'
  message: 'Created container: operator'
  metadata:
    creationTimestamp: '2026-12-25T03:35:42Z'
    name: kiali-operator-5675c778cf-knpd7.18f461da863a5c69
    namespace: kiali
    resourceVersion: '292'
    uid: e006a919-2938-45ce-9e99-c15eda833f9d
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
  firstTimestamp: '2026-12-25T03:35:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-knpd7
    namespace: kiali
    resourceVersion: '284'
    uid: 466db018-7222-406b-9410-7eb705d1d5b8
  kind: Event
  lastTimestamp: '2026-12-25T03:35:42Z'
  message: Started container operator
  metadata:
    creationTimestamp: '2026-12-25T03:35:42Z'
    name: kiali-operator-5675c778cf-knpd7.18f461da8c584cf1
    namespace: kiali
    resourceVersion: '293'
    uid: 2ee796af-3e19-4b4d-b490-eb4a8e6f9403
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
  firstTimestamp: '2026-12-25T03:35:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-5675c778cf-knpd7
    namespace: kiali
    resourceVersion: '284'
    uid: 466db018-7222-406b-9410-7eb705d1d5b8
  kind: Event
  lastTimestamp: '2026-12-25T03:35:58Z'
  message: Stopping container operator
  metadata:
    creationTimestamp: '2026-12-25T03:35:58Z'
    name: kiali-operator-5675c778cf-knpd7.18f461de4e90dbad
    namespace: kiali
    resourceVersion: '489'
    uid: a47cabba-bdc5-4d1e-95c4-1cb718487bf1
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
  firstTimestamp: '2026-12-25T03:35:41Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-5675c778cf
    namespace: kiali
    resourceVersion: '278'
    uid: 7d163471-28c6-4671-ac1a-e1f2cb1175f3
  kind: Event
  lastTimestamp: '2026-12-25T03:35:41Z'
  message: 'Created pod: kiali-operator-5675c778cf-knpd7'
  metadata:
    creationTimestamp: '2026-12-25T03:35:41Z'
    name: kiali-operator-5675c778cf.18f461da65c9d88d
    namespace: kiali
    resourceVersion: '285'
    uid: 982dc97d-d4d8-407a-9eb1-5098496e36eb
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:58Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-5675c778cf
    namespace: kiali
    resourceVersion: '486'
    uid: 7d163471-28c6-4671-ac1a-e1f2cb1175f3
  kind: Event
  lastTimestamp: '2026-12-25T03:35:58Z'
  message: 'Deleted pod: kiali-operator-5675c778cf-knpd7'
  metadata:
    creationTimestamp: '2026-12-25T03:35:58Z'
    name: kiali-operator-5675c778cf.18f461de4e8caf08
    namespace: kiali
    resourceVersion: '491'
    uid: 9924ef73-d46a-434f-8d0b-8931ecb86a08
  reason: SuccessfulDelete
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T03:35:57.853246Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kiali-operator-75db659cf8-k9jff
    namespace: kiali
    resourceVersion: '469'
    uid: ecb52244-3bb0-42af-b703-ce22d2c32312
  kind: Event
  lastTimestamp: null
  message: Successfully assigned kiali/kiali-operator-75db659cf8-k9jff to lab-node
  metadata:
    creationTimestamp: '2026-12-25T03:35:57Z'
    name: kiali-operator-75db659cf8-k9jff.18f461de1eb1811d
    namespace: kiali
    resourceVersion: '474'
    uid: a76d4b88-f617-4e49-b640-13453ce2f2ea
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-75db659cf8-k9jff
    namespace: kiali
    resourceVersion: '470'
    uid: ecb52244-3bb0-42af-b703-ce22d2c32312
  kind: Event
  lastTimestamp: '2026-12-25T03:35:58Z'
  message: Container image "quay.io/kiali/kiali-operator:v1.71.0" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T03:35:58Z'
    name: kiali-operator-75db659cf8-k9jff.18f461de37250b86
    namespace: kiali
    resourceVersion: '481'
    uid: 0324819f-dc35-48b8-9509-ae161fdaf2bb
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
  firstTimestamp: '2026-12-25T03:35:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-75db659cf8-k9jff
    namespace: kiali
    resourceVersion: '470'
    uid: ecb52244-3bb0-42af-b703-ce22d2c32312
  kind: Event
  lastTimestamp: '2026-12-25T03:35:58Z'
  message: 'Created container: operator'
  metadata:
    creationTimestamp: '2026-12-25T03:35:58Z'
    name: kiali-operator-75db659cf8-k9jff.18f461de37c31b40
    namespace: kiali
    resourceVersion: '482'
    uid: 28ccde2b-7c34-4246-925f-59ae1514db0f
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
  firstTimestamp: '2026-12-25T03:35:58Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: kiali-operator-75db659cf8-k9jff
    namespace: kiali
    resourceVersion: '470'
    uid: ecb52244-3bb0-42af-b703-ce22d2c32312
  kind: Event
  lastTimestamp: '2026-12-25T03:35:58Z'
  message: Started container operator
  metadata:
    creationTimestamp: '2026-12-25T03:35:58Z'
    name: kiali-operator-75db659cf8-k9jff.18f461de3afdfe0b
    namespace: kiali
    resourceVersion: '483'
    uid: e1a7c462-3a02-466f-bebd-6ca77bdf98dc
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
  firstTimestamp: '2026-12-25T03:35:57Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: kiali-operator-75db659cf8
    namespace: kiali
    resourceVersion: '467'
    uid: 130903e5-e4cb-4531-924e-8476a63df98d
  kind: Event
  lastTimestamp: '2026-12-25T03:35:57Z'
  message: 'Created pod: kiali-operator-75db659cf8-k9jff'
  metadata:
    creationTimestamp: '2026-12-25T03:35:57Z'
    name: kiali-operator-75db659cf8.18f461de1e5f8104
    namespace: kiali
    resourceVersion: '473'
    uid: ab3dbce4-d47b-4a23-ba83-53462cf88552
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:41Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kiali-operator
    namespace: kiali
    resourceVersion: '277'
    uid: 0e744806-5e22-4265-b4a5-2c342488153a
  kind: Event
  lastTimestamp: '2026-12-25T03:35:41Z'
  message: Scaled up replica set kiali-operator-5675c778cf from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T03:35:41Z'
    name: kiali-operator.18f461da63111aa5
    namespace: kiali
    resourceVersion: '279'
    uid: cd5a0ee9-7afa-41ba-839d-583f7a9ec897
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:57Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kiali-operator
    namespace: kiali
    resourceVersion: '466'
    uid: 0e744806-5e22-4265-b4a5-2c342488153a
  kind: Event
  lastTimestamp: '2026-12-25T03:35:57Z'
  message: Scaled up replica set kiali-operator-75db659cf8 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T03:35:57Z'
    name: kiali-operator.18f461de1e16ff92
    namespace: kiali
    resourceVersion: '468'
    uid: 36a540d3-4187-480a-b61f-32ca51235d52
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:58Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: kiali-operator
    namespace: kiali
    resourceVersion: '478'
    uid: 0e744806-5e22-4265-b4a5-2c342488153a
  kind: Event
  lastTimestamp: '2026-12-25T03:35:58Z'
  message: Scaled down replica set kiali-operator-5675c778cf from 1 to 0
  metadata:
    creationTimestamp: '2026-12-25T03:35:58Z'
    name: kiali-operator.18f461de4e6970af
    namespace: kiali
    resourceVersion: '488'
    uid: 647fcf31-9ea8-4d9c-95c8-cab3f893b326
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    creationTimestamp: '2026-12-25T03:35:41Z'
    generation: 2
    name: kiali-operator
    namespace: kiali
    resourceVersion: '479'
    uid: 23538b89-6e6f-4025-a39b-0aefa1593bfc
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
    - lastTransitionTime: '2026-12-25T03:35:57Z'
      message: Helm upgrade succeeded for release kiali/kiali-operator.v2 with chart kiali-operator@1.71.0
      observedGeneration: 2
      reason: UpgradeSucceeded
      status: 'True'
      type: Ready
    history:
    - appVersion: v1.71.0
      chartName: kiali-operator
      chartVersion: 1.71.0
      firstDeployed: '2026-12-25T03:35:41Z'
      lastDeployed: '2026-12-25T03:35:57Z'
      name: kiali-operator
      namespace: kiali
      status: deployed
      version: 2
    - appVersion: v1.70.0
      chartName: kiali-operator
      chartVersion: 1.70.0
      firstDeployed: '2026-12-25T03:35:41Z'
      lastDeployed: '2026-12-25T03:35:41Z'
      name: kiali-operator
      namespace: kiali
      status: superseded
      version: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedRevision: 1.71.0
    observedGeneration: 2
    storageNamespace: kiali
kind: List
