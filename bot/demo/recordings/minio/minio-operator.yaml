apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
      meta.helm.sh/release-name: minio-operator
      meta.helm.sh/release-namespace: minio-operator
    creationTimestamp: '2026-12-25T03:35:51Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: operator
      helm.sh/chart: operator-6.0.2
    name: minio-operator
    namespace: minio-operator
    resourceVersion: '402'
    uid: 3f63f1ba-d1dd-4b0f-84b9-5f7ed8b79063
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
    - lastTransitionTime: '2026-12-25T03:35:52Z'
      lastUpdateTime: '2026-12-25T03:35:52Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T03:35:51Z'
      lastUpdateTime: '2026-12-25T03:35:52Z'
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
    creationTimestamp: '2026-12-25T03:35:51Z'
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
      uid: 3f63f1ba-d1dd-4b0f-84b9-5f7ed8b79063
    resourceVersion: '401'
    uid: 4998fabb-f6bd-44b1-882e-e2d897a91d4c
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
    creationTimestamp: '2026-12-25T03:35:51Z'
    generateName: minio-operator-597c468c47-
    generation: 1
    labels:
      app.kubernetes.io/instance: minio-operator
      app.kubernetes.io/name: operator
      pod-template-hash: 597c468c47
    name: minio-operator-597c468c47-5ss6r
    namespace: minio-operator
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: minio-operator-597c468c47
      uid: 4998fabb-f6bd-44b1-882e-e2d897a91d4c
    resourceVersion: '400'
    uid: 1c18e82f-843e-4b44-a5d9-4206a4e62e8a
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
        name: kube-api-access-f4z6q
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
    - name: kube-api-access-f4z6q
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
    - allocatedResources:
        cpu: 200m
        memory: 256Mi
      containerID: containerd://b6076b9431e20da94b52b6073387c2fef1465f19683b926d33da09858071044a
      image: quay.io/minio/operator:v6.0.2
      imageID: sha256:797de09b80626303507c26f1f41087d878f7027af3c05547e9f5fa0ac2a09b55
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
          startedAt: '2026-12-25T03:35:52Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f4z6q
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
    startTime: '2026-12-25T03:35:51Z'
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
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: kube-root-ca.crt
    namespace: minio-operator
    resourceVersion: '378'
    uid: e213b9d8-a381-48f8-bb2a-c4de729243a1
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: default
    namespace: minio-operator
    resourceVersion: '379'
    uid: 1a3190ea-6d02-4ddf-9db9-72ebbe8066ad
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: minio-operator
    namespace: minio-operator
    resourceVersion: '380'
    uid: 3de90d7a-291a-43b9-afcc-0e18d1112df8
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T03:35:51.639010Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: minio-operator-597c468c47-5ss6r
    namespace: minio-operator
    resourceVersion: '384'
    uid: 1c18e82f-843e-4b44-a5d9-4206a4e62e8a
  kind: Event
  lastTimestamp: null
  message: Successfully assigned minio-operator/minio-operator-597c468c47-5ss6r to lab-node
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: minio-operator-597c468c47-5ss6r.18f461dcac4bbe7d
    namespace: minio-operator
    resourceVersion: '389'
    uid: 97eb507b-2f53-422e-a513-9aa20383e8cc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:52Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: minio-operator-597c468c47-5ss6r
    namespace: minio-operator
    resourceVersion: '387'
    uid: 1c18e82f-843e-4b44-a5d9-4206a4e62e8a
  kind: Event
  lastTimestamp: '2026-12-25T03:35:52Z'
  message: Container image "quay.io/minio/operator:v6.0.2" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T03:35:52Z'
    name: minio-operator-597c468c47-5ss6r.18f461dcc6999b93
    namespace: minio-operator
    resourceVersion: '396'
    uid: c9f5ccf7-b0d9-4c27-a70b-ba544dfd35d6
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
  firstTimestamp: '2026-12-25T03:35:52Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: minio-operator-597c468c47-5ss6r
    namespace: minio-operator
    resourceVersion: '387'
    uid: 1c18e82f-843e-4b44-a5d9-4206a4e62e8a
  kind: Event
  lastTimestamp: '2026-12-25T03:35:52Z'
  message: 'Created container: operator'
  metadata:
    creationTimestamp: '2026-12-25T03:35:52Z'
    name: minio-operator-597c468c47-5ss6r.18f461dcc72eadb8
    namespace: minio-operator
    resourceVersion: '397'
    uid: a189e1c8-272a-4a37-97b1-de333ae59414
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
  firstTimestamp: '2026-12-25T03:35:52Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{operator}
    kind: Pod
    name: minio-operator-597c468c47-5ss6r
    namespace: minio-operator
    resourceVersion: '387'
    uid: 1c18e82f-843e-4b44-a5d9-4206a4e62e8a
  kind: Event
  lastTimestamp: '2026-12-25T03:35:52Z'
  message: Started container operator
  metadata:
    creationTimestamp: '2026-12-25T03:35:52Z'
    name: minio-operator-597c468c47-5ss6r.18f461dcca549c46
    namespace: minio-operator
    resourceVersion: '398'
    uid: 7396bdd1-0afa-4dfe-9e03-dfc4274683c1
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
  firstTimestamp: '2026-12-25T03:35:51Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: minio-operator-597c468c47
    namespace: minio-operator
    resourceVersion: '382'
    uid: 4998fabb-f6bd-44b1-882e-e2d897a91d4c
  kind: Event
  lastTimestamp: '2026-12-25T03:35:51Z'
  message: 'Created pod: minio-operator-597c468c47-5ss6r'
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: minio-operator-597c468c47.18f461dcab3db505
    namespace: minio-operator
    resourceVersion: '388'
    uid: 08aa75af-a32c-4aab-b0f0-cb27b4c02c9b
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:51Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: minio-operator
    namespace: minio-operator
    resourceVersion: '381'
    uid: 3f63f1ba-d1dd-4b0f-84b9-5f7ed8b79063
  kind: Event
  lastTimestamp: '2026-12-25T03:35:51Z'
  message: Scaled up replica set minio-operator-597c468c47 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T03:35:51Z'
    name: minio-operator.18f461dcaab57548
    namespace: minio-operator
    resourceVersion: '383'
    uid: 7f3ab73c-7085-4313-ac33-dbe97ce79f8c
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
kind: List
