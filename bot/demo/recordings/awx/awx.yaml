apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T03:35:43Z'
    generation: 1
    labels:
      control-plane: controller-manager
    name: awx-operator-controller-manager
    namespace: awx
    resourceVersion: '326'
    uid: 58f49ef5-2ea0-4000-8ee5-2388342dd9ea
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        control-plane: controller-manager
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          control-plane: controller-manager
      spec:
        containers:
        - args:
          - --leader-elect
          - --leader-election-id=awx-operator
          env:
          - name: WATCH_NAMESPACE
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: quay.io/ansible/awx-operator:0.28.0
          imagePullPolicy: IfNotPresent
          name: awx-manager
          resources:
            requests:
              cpu: 50m
              memory: 32Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: awx-operator-controller-manager
        serviceAccountName: awx-operator-controller-manager
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-25T03:35:44Z'
      lastUpdateTime: '2026-12-25T03:35:44Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T03:35:43Z'
      lastUpdateTime: '2026-12-25T03:35:44Z'
      message: ReplicaSet "awx-operator-controller-manager-6f7c848d76" has successfully progressed.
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
    creationTimestamp: '2026-12-25T03:35:43Z'
    generation: 1
    labels:
      control-plane: controller-manager
      pod-template-hash: 6f7c848d76
    name: awx-operator-controller-manager-6f7c848d76
    namespace: awx
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: awx-operator-controller-manager
      uid: 58f49ef5-2ea0-4000-8ee5-2388342dd9ea
    resourceVersion: '325'
    uid: 20ed4c70-75f8-4a1c-9223-08f4125573c9
  spec:
    replicas: 1
    selector:
      matchLabels:
        control-plane: controller-manager
        pod-template-hash: 6f7c848d76
    template:
      metadata:
        labels:
          control-plane: controller-manager
          pod-template-hash: 6f7c848d76
      spec:
        containers:
        - args:
          - --leader-elect
          - --leader-election-id=awx-operator
          env:
          - name: WATCH_NAMESPACE
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
          image: quay.io/ansible/awx-operator:0.28.0
          imagePullPolicy: IfNotPresent
          name: awx-manager
          resources:
            requests:
              cpu: 50m
              memory: 32Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: awx-operator-controller-manager
        serviceAccountName: awx-operator-controller-manager
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    generation: 1
    labels:
      app.kubernetes.io/component: database
      app.kubernetes.io/instance: postgres-13-automation
      app.kubernetes.io/managed-by: awx-operator
      app.kubernetes.io/name: postgres-13
      app.kubernetes.io/part-of: automation
    name: automation-postgres-13
    namespace: awx
    ownerReferences:
    - apiVersion: awx.ansible.com/v1beta1
      kind: AWX
      name: automation
      uid: ed7e16eb-550b-4ce8-8a71-e0c1ab50923b
    resourceVersion: '340'
    uid: 82f5b346-c4b1-4073-95b7-bc15dff34db1
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app.kubernetes.io/component: database
        app.kubernetes.io/instance: postgres-13-automation
        app.kubernetes.io/managed-by: awx-operator
        app.kubernetes.io/name: postgres-13
        app.kubernetes.io/part-of: automation
    serviceName: automation
    template:
      metadata:
        labels:
          app.kubernetes.io/component: database
          app.kubernetes.io/instance: postgres-13-automation
          app.kubernetes.io/managed-by: awx-operator
          app.kubernetes.io/name: postgres-13
          app.kubernetes.io/part-of: automation
      spec:
        containers:
        - env:
          - name: PGDATA
            value: /var/lib/postgresql/data/pgdata
          - name: POSTGRES_PASSWORD
            valueFrom:
              secretKeyRef:
                key: password
                name: automation-postgres-configuration
          image: postgres:13
          imagePullPolicy: IfNotPresent
          name: postgres
          ports:
          - containerPort: 5432
            name: postgres-13
            protocol: TCP
          resources:
            requests:
              cpu: 10m
              memory: 64Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/postgresql/data
            name: postgres-13
            subPath: data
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
        name: postgres-13
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 8Gi
        storageClassName: local-storage
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 0
    collisionCount: 0
    currentReplicas: 1
    currentRevision: automation-postgres-13-75c8b6bcf9
    observedGeneration: 1
    replicas: 1
    updateRevision: automation-postgres-13-75c8b6bcf9
    updatedReplicas: 1
- apiVersion: apps/v1
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels:
            app.kubernetes.io/component: database
            app.kubernetes.io/instance: postgres-13-automation
            app.kubernetes.io/managed-by: awx-operator
            app.kubernetes.io/name: postgres-13
            app.kubernetes.io/part-of: automation
        spec:
          containers:
          - env:
            - name: PGDATA
              value: /var/lib/postgresql/data/pgdata
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef:
                  key: password
                  name: automation-postgres-configuration
            image: postgres:13
            imagePullPolicy: IfNotPresent
            name: postgres
            ports:
            - containerPort: 5432
              name: postgres-13
              protocol: TCP
            resources:
              requests:
                cpu: 10m
                memory: 64Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            volumeMounts:
            - mountPath: /var/lib/postgresql/data
              name: postgres-13
              subPath: data
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  kind: ControllerRevision
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    labels:
      app.kubernetes.io/component: database
      app.kubernetes.io/instance: postgres-13-automation
      app.kubernetes.io/managed-by: awx-operator
      app.kubernetes.io/name: postgres-13
      app.kubernetes.io/part-of: automation
      controller.kubernetes.io/hash: 75c8b6bcf9
    name: automation-postgres-13-75c8b6bcf9
    namespace: awx
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: automation-postgres-13
      uid: 82f5b346-c4b1-4073-95b7-bc15dff34db1
    resourceVersion: '331'
    uid: 8b69eb48-ca00-4679-ae75-7bdb42792f0b
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    generateName: automation-postgres-13-
    generation: 1
    labels:
      app.kubernetes.io/component: database
      app.kubernetes.io/instance: postgres-13-automation
      app.kubernetes.io/managed-by: awx-operator
      app.kubernetes.io/name: postgres-13
      app.kubernetes.io/part-of: automation
      apps.kubernetes.io/pod-index: '0'
      controller-revision-hash: automation-postgres-13-75c8b6bcf9
      statefulset.kubernetes.io/pod-name: automation-postgres-13-0
    name: automation-postgres-13-0
    namespace: awx
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: automation-postgres-13
      uid: 82f5b346-c4b1-4073-95b7-bc15dff34db1
    resourceVersion: '337'
    uid: b106f1fe-9b85-43b1-a4d8-d95841bf18e2
  spec:
    containers:
    - env:
      - name: PGDATA
        value: /var/lib/postgresql/data/pgdata
      - name: POSTGRES_PASSWORD
        valueFrom:
          secretKeyRef:
            key: password
            name: automation-postgres-configuration
      image: postgres:13
      imagePullPolicy: IfNotPresent
      name: postgres
      ports:
      - containerPort: 5432
        name: postgres-13
        protocol: TCP
      resources:
        requests:
          cpu: 10m
          memory: 64Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/lib/postgresql/data
        name: postgres-13
        subPath: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-px8x5
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: automation-postgres-13-0
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: automation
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
    - name: postgres-13
      persistentVolumeClaim:
        claimName: postgres-13-automation-postgres-13-0
    - name: kube-api-access-px8x5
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
      lastTransitionTime: '2026-12-25T03:35:46Z'
      message: '0/1 nodes are available: 1 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T03:35:43Z'
    generateName: awx-operator-controller-manager-6f7c848d76-
    generation: 1
    labels:
      control-plane: controller-manager
      pod-template-hash: 6f7c848d76
    name: awx-operator-controller-manager-6f7c848d76-hzm52
    namespace: awx
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: awx-operator-controller-manager-6f7c848d76
      uid: 20ed4c70-75f8-4a1c-9223-08f4125573c9
    resourceVersion: '324'
    uid: a0f3be9c-d208-4258-9a0b-baf5bce317a8
  spec:
    containers:
    - args:
      - --leader-elect
      - --leader-election-id=awx-operator
      env:
      - name: WATCH_NAMESPACE
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.namespace
      image: quay.io/ansible/awx-operator:0.28.0
      imagePullPolicy: IfNotPresent
      name: awx-manager
      resources:
        requests:
          cpu: 50m
          memory: 32Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dr5rt
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: awx-operator-controller-manager
    serviceAccountName: awx-operator-controller-manager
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
    - name: kube-api-access-dr5rt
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
      lastTransitionTime: '2026-12-25T03:35:44Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:43Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:44Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:44Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T03:35:43Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 50m
        memory: 32Mi
      containerID: containerd://89c8f95f8832c07584c66d45868308ef5bdaf209a1fbc94a0121a15faf5a4fc3
      image: quay.io/ansible/awx-operator:0.28.0
      imageID: sha256:16a60a3df0ee47f4f3d5a688ade8b2da7285ea20fb11fafd2cbe6f719a896b2d
      lastState: {}
      name: awx-manager
      ready: true
      resources:
        requests:
          cpu: 50m
          memory: 32Mi
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-12-25T03:35:44Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dr5rt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.88.0.1
    hostIPs:
    - ip: 10.88.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.88.0.3
    podIPs:
    - ip: 10.88.0.3
    qosClass: Burstable
    startTime: '2026-12-25T03:35:43Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app.kubernetes.io/component: database
      app.kubernetes.io/instance: postgres-13-automation
      app.kubernetes.io/managed-by: awx-operator
      app.kubernetes.io/name: postgres-13
      app.kubernetes.io/part-of: automation
    name: postgres-13-automation-postgres-13-0
    namespace: awx
    resourceVersion: '332'
    uid: c19f4785-9457-4db0-97fd-97c5917039e6
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 8Gi
    storageClassName: local-storage
    volumeMode: Filesystem
  status:
    phase: Pending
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
    creationTimestamp: '2026-12-25T03:35:42Z'
    name: kube-root-ca.crt
    namespace: awx
    resourceVersion: '298'
    uid: c6b1719e-6446-42ff-9454-c44969c63b1e
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:43Z'
    name: awx-operator-controller-manager
    namespace: awx
    resourceVersion: '307'
    uid: a476c1f8-5b42-4270-b6f2-8d15a537006f
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T03:35:42Z'
    name: default
    namespace: awx
    resourceVersion: '299'
    uid: 96f34c7e-3280-49d9-be5e-33931c38b850
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T03:35:46.435400Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: automation-postgres-13-0
    namespace: awx
    resourceVersion: '333'
    uid: b106f1fe-9b85-43b1-a4d8-d95841bf18e2
  kind: Event
  lastTimestamp: null
  message: '0/1 nodes are available: 1 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    name: automation-postgres-13-0.18f461db7622ef8a
    namespace: awx
    resourceVersion: '339'
    uid: 39276914-9add-4c7e-9111-14d3142f27ef
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T03:35:47.234620Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: automation-postgres-13-0
    namespace: awx
    resourceVersion: '337'
    uid: b106f1fe-9b85-43b1-a4d8-d95841bf18e2
  kind: Event
  lastTimestamp: null
  message: '0/1 nodes are available: 1 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T03:35:47Z'
    name: automation-postgres-13-0.18f461dba5c61306
    namespace: awx
    resourceVersion: '351'
    uid: e6eefb33-fcfc-4cc5-9058-b116cf0f45cc
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  series:
    count: 2
    lastObservedTime: '2026-12-25T03:35:47.377603Z'
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:46Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: automation-postgres-13
    namespace: awx
    resourceVersion: '330'
    uid: 82f5b346-c4b1-4073-95b7-bc15dff34db1
  kind: Event
  lastTimestamp: '2026-12-25T03:35:46Z'
  message: create Claim postgres-13-automation-postgres-13-0 Pod automation-postgres-13-0 in StatefulSet automation-postgres-13 success
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    name: automation-postgres-13.18f461db75b79287
    namespace: awx
    resourceVersion: '335'
    uid: 0bde3af9-852f-4b34-99f4-ffea09b8d0c8
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:46Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: automation-postgres-13
    namespace: awx
    resourceVersion: '330'
    uid: 82f5b346-c4b1-4073-95b7-bc15dff34db1
  kind: Event
  lastTimestamp: '2026-12-25T03:35:46Z'
  message: create Pod automation-postgres-13-0 in StatefulSet automation-postgres-13 successful
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    name: automation-postgres-13.18f461db76169751
    namespace: awx
    resourceVersion: '336'
    uid: e92e1f31-0720-4627-b354-9cc4b8a552e0
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T03:35:43.793091Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-hzm52
    namespace: awx
    resourceVersion: '312'
    uid: a0f3be9c-d208-4258-9a0b-baf5bce317a8
  kind: Event
  lastTimestamp: null
  message: Successfully assigned awx/awx-operator-controller-manager-6f7c848d76-hzm52 to lab-node
  metadata:
    creationTimestamp: '2026-12-25T03:35:43Z'
    name: awx-operator-controller-manager-6f7c848d76-hzm52.18f461dad8a48067
    namespace: awx
    resourceVersion: '317'
    uid: 466c59ce-43a7-4ec7-a78d-a38a323fb804
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:44Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{awx-manager}
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-hzm52
    namespace: awx
    resourceVersion: '314'
    uid: a0f3be9c-d208-4258-9a0b-baf5bce317a8
  kind: Event
  lastTimestamp: '2026-12-25T03:35:44Z'
  message: Container image "quay.io/ansible/awx-operator:0.28.0" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T03:35:44Z'
    name: awx-operator-controller-manager-6f7c848d76-hzm52.18f461daf3a7fc86
    namespace: awx
    resourceVersion: '321'
    uid: 784b590e-a162-4f57-a885-b50e1da502ac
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
  firstTimestamp: '2026-12-25T03:35:44Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{awx-manager}
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-hzm52
    namespace: awx
    resourceVersion: '314'
    uid: a0f3be9c-d208-4258-9a0b-baf5bce317a8
  kind: Event
  lastTimestamp: '2026-12-25T03:35:44Z'
  message: 'Created container: awx-manager'
  metadata:
    creationTimestamp: '2026-12-25T03:35:44Z'
    name: awx-operator-controller-manager-6f7c848d76-hzm52.18f461daf4e79b86
    namespace: awx
    resourceVersion: '322'
    uid: 9268beb5-cded-46c7-bdc0-62b6514fc7b3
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
  firstTimestamp: '2026-12-25T03:35:44Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{awx-manager}
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-hzm52
    namespace: awx
    resourceVersion: '314'
    uid: a0f3be9c-d208-4258-9a0b-baf5bce317a8
  kind: Event
  lastTimestamp: '2026-12-25T03:35:44Z'
  message: Started container awx-manager
  metadata:
    creationTimestamp: '2026-12-25T03:35:44Z'
    name: awx-operator-controller-manager-6f7c848d76-hzm52.18f461daf9d29170
    namespace: awx
    resourceVersion: '323'
    uid: d8733aec-9427-4373-ba3f-c9e216dd3db6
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
  firstTimestamp: '2026-12-25T03:35:43Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: awx-operator-controller-manager-6f7c848d76
    namespace: awx
    resourceVersion: '309'
    uid: 20ed4c70-75f8-4a1c-9223-08f4125573c9
  kind: Event
  lastTimestamp: '2026-12-25T03:35:43Z'
  message: 'Created pod: awx-operator-controller-manager-6f7c848d76-hzm52'
  metadata:
    creationTimestamp: '2026-12-25T03:35:43Z'
    name: awx-operator-controller-manager-6f7c848d76.18f461dad6ffccfe
    namespace: awx
    resourceVersion: '313'
    uid: d9bd9b98-5692-4397-a380-96b213a0e010
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:43Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: awx-operator-controller-manager
    namespace: awx
    resourceVersion: '308'
    uid: 58f49ef5-2ea0-4000-8ee5-2388342dd9ea
  kind: Event
  lastTimestamp: '2026-12-25T03:35:43Z'
  message: Scaled up replica set awx-operator-controller-manager-6f7c848d76 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T03:35:43Z'
    name: awx-operator-controller-manager.18f461dad5ba3129
    namespace: awx
    resourceVersion: '310'
    uid: 37e8891a-6361-49e0-a760-8fb94c21f9bb
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:46Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: postgres-13-automation-postgres-13-0
    namespace: awx
    resourceVersion: '332'
    uid: c19f4785-9457-4db0-97fd-97c5917039e6
  kind: Event
  lastTimestamp: '2026-12-25T03:35:46Z'
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: '2026-12-25T03:35:46Z'
    name: postgres-13-automation-postgres-13-0.18f461db759fcdcb
    namespace: awx
    resourceVersion: '334'
    uid: 86d950a1-2962-4aa5-a552-0f12624631d2
  reason: WaitForFirstConsumer
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: v1
  count: 9
  eventTime: null
  firstTimestamp: '2026-12-25T03:35:52Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: postgres-13-automation-postgres-13-0
    namespace: awx
    resourceVersion: '332'
    uid: c19f4785-9457-4db0-97fd-97c5917039e6
  kind: Event
  lastTimestamp: '2026-12-25T03:37:52Z'
  message: waiting for pod automation-postgres-13-0 to be scheduled
  metadata:
    creationTimestamp: '2026-12-25T03:35:52Z'
    name: postgres-13-automation-postgres-13-0.18f461dccc29999e
    namespace: awx
    resourceVersion: '529'
    uid: 57c650d7-19fa-48fb-b862-73ecdfc30ebb
  reason: WaitForPodScheduled
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: awx.ansible.com/v1beta1
  kind: AWX
  metadata:
    creationTimestamp: '2026-12-25T03:35:45Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: awx-operator
      app.kubernetes.io/part-of: automation
    name: automation
    namespace: awx
    resourceVersion: '328'
    uid: ed7e16eb-550b-4ce8-8a71-e0c1ab50923b
  spec:
    postgres_storage_class: local-storage
    postgres_storage_requirements:
      requests:
        storage: 8Gi
    service_type: ClusterIP
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T03:35:42Z'
      message: Running reconciliation
      reason: Running
      status: 'True'
      type: Running
kind: List
