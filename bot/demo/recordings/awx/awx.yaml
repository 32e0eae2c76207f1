apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: '1'
    creationTimestamp: '2026-12-25T04:32:00Z'
    generation: 1
    labels:
      control-plane: controller-manager
    name: awx-operator-controller-manager
    namespace: awx
    resourceVersion: '326'
    uid: 287dd104-468d-4d9e-9db8-ee1d1db35250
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
    - lastTransitionTime: '2026-12-25T04:32:01Z'
      lastUpdateTime: '2026-12-25T04:32:01Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-25T04:32:00Z'
      lastUpdateTime: '2026-12-25T04:32:01Z'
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
    creationTimestamp: '2026-12-25T04:32:00Z'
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
      uid: 287dd104-468d-4d9e-9db8-ee1d1db35250
    resourceVersion: '325'
    uid: 3da693dd-576e-48f5-8f94-423eeba99e06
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
    creationTimestamp: '2026-12-25T04:32:03Z'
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
      uid: 4352b34f-9a5f-4b63-bbc7-126be07485ba
    resourceVersion: '339'
    uid: 59940c91-055a-4b65-b833-960cb431669d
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
    creationTimestamp: '2026-12-25T04:32:03Z'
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
      uid: 59940c91-055a-4b65-b833-960cb431669d
    resourceVersion: '331'
    uid: 101a2fe2-f1a9-47d0-9c66-59e509702799
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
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
      uid: 59940c91-055a-4b65-b833-960cb431669d
    resourceVersion: '340'
    uid: af3457d4-6d6c-46dc-847a-fc3c7cb295ec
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
        name: kube-api-access-dplj8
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
    - name: kube-api-access-dplj8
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
      lastTransitionTime: '2026-12-25T04:32:03Z'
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
    creationTimestamp: '2026-12-25T04:32:00Z'
    generateName: awx-operator-controller-manager-6f7c848d76-
    generation: 1
    labels:
      control-plane: controller-manager
      pod-template-hash: 6f7c848d76
    name: awx-operator-controller-manager-6f7c848d76-b5jmc
    namespace: awx
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: awx-operator-controller-manager-6f7c848d76
      uid: 3da693dd-576e-48f5-8f94-423eeba99e06
    resourceVersion: '324'
    uid: 60f2ebf7-d80a-42b0-996a-3115d04a17d7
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
        name: kube-api-access-n5m9l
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
    - name: kube-api-access-n5m9l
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
      lastTransitionTime: '2026-12-25T04:32:01Z'
      observedGeneration: 1
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:00Z'
      observedGeneration: 1
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:01Z'
      observedGeneration: 1
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:01Z'
      observedGeneration: 1
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-25T04:32:00Z'
      observedGeneration: 1
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        cpu: 50m
        memory: 32Mi
      containerID: containerd://170d57ffb55e0c23962ef0bae3c0c8001b2fc766846ab6f1a6cac84cfb0d84c3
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
          startedAt: '2026-12-25T04:32:01Z'
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n5m9l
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
    startTime: '2026-12-25T04:32:00Z'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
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
    uid: d28342a9-9038-40b3-8be8-e2b32917a132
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
    creationTimestamp: '2026-12-25T04:31:59Z'
    name: kube-root-ca.crt
    namespace: awx
    resourceVersion: '298'
    uid: 655e5dd4-50ed-4029-97f6-214533bbe00b
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:32:00Z'
    name: awx-operator-controller-manager
    namespace: awx
    resourceVersion: '307'
    uid: 80c79fda-9330-4782-a3c3-5b38c547f56e
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:31:59Z'
    name: default
    namespace: awx
    resourceVersion: '299'
    uid: 3c0ea0f4-b03c-497f-a3ba-75da1f30206c
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T04:32:03.330338Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: automation-postgres-13-0
    namespace: awx
    resourceVersion: '335'
    uid: af3457d4-6d6c-46dc-847a-fc3c7cb295ec
  kind: Event
  lastTimestamp: null
  message: '0/1 nodes are available: 1 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    name: automation-postgres-13-0.18f464edb4c27e93
    namespace: awx
    resourceVersion: '336'
    uid: c1c2e344-db9c-49fb-b630-3bdb2bf18387
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: '2026-12-25T04:32:04.000188Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: automation-postgres-13-0
    namespace: awx
    resourceVersion: '340'
    uid: af3457d4-6d6c-46dc-847a-fc3c7cb295ec
  kind: Event
  lastTimestamp: null
  message: '0/1 nodes are available: 1 node(s) didn''t find available persistent volumes to bind. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: '2026-12-25T04:32:04Z'
    name: automation-postgres-13-0.18f464eddcaf95c7
    namespace: awx
    resourceVersion: '351'
    uid: f4ab8bd8-5985-461b-a326-0ca4b83ef2c5
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  series:
    count: 2
    lastObservedTime: '2026-12-25T04:32:04.119963Z'
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:03Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: automation-postgres-13
    namespace: awx
    resourceVersion: '330'
    uid: 59940c91-055a-4b65-b833-960cb431669d
  kind: Event
  lastTimestamp: '2026-12-25T04:32:03Z'
  message: create Claim postgres-13-automation-postgres-13-0 Pod automation-postgres-13-0 in StatefulSet automation-postgres-13 success
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    name: automation-postgres-13.18f464edb4632b6e
    namespace: awx
    resourceVersion: '334'
    uid: 3dbff32b-81f0-4bcd-9343-97878538acc8
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:03Z'
  involvedObject:
    apiVersion: apps/v1
    kind: StatefulSet
    name: automation-postgres-13
    namespace: awx
    resourceVersion: '330'
    uid: 59940c91-055a-4b65-b833-960cb431669d
  kind: Event
  lastTimestamp: '2026-12-25T04:32:03Z'
  message: create Pod automation-postgres-13-0 in StatefulSet automation-postgres-13 successful
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    name: automation-postgres-13.18f464edb4d48f1b
    namespace: awx
    resourceVersion: '337'
    uid: eb7b0262-7b8f-40ae-b13b-d426e0f0b484
  reason: SuccessfulCreate
  reportingComponent: statefulset-controller
  reportingInstance: ''
  source:
    component: statefulset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: '2026-12-25T04:32:00.913123Z'
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-b5jmc
    namespace: awx
    resourceVersion: '312'
    uid: 60f2ebf7-d80a-42b0-996a-3115d04a17d7
  kind: Event
  lastTimestamp: null
  message: Successfully assigned awx/awx-operator-controller-manager-6f7c848d76-b5jmc to lab-node
  metadata:
    creationTimestamp: '2026-12-25T04:32:00Z'
    name: awx-operator-controller-manager-6f7c848d76-b5jmc.18f464ed24aed26f
    namespace: awx
    resourceVersion: '318'
    uid: 1e7be602-b796-4721-b2f5-119603a32a0c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{awx-manager}
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-b5jmc
    namespace: awx
    resourceVersion: '315'
    uid: 60f2ebf7-d80a-42b0-996a-3115d04a17d7
  kind: Event
  lastTimestamp: '2026-12-25T04:32:01Z'
  message: Container image "quay.io/ansible/awx-operator:0.28.0" already present on machine
  metadata:
    creationTimestamp: '2026-12-25T04:32:01Z'
    name: awx-operator-controller-manager-6f7c848d76-b5jmc.18f464ed3eda0d85
    namespace: awx
    resourceVersion: '321'
    uid: 249af692-96b0-49d1-90ee-4cc064b79a48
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
  firstTimestamp: '2026-12-25T04:32:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{awx-manager}
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-b5jmc
    namespace: awx
    resourceVersion: '315'
    uid: 60f2ebf7-d80a-42b0-996a-3115d04a17d7
  kind: Event
  lastTimestamp: '2026-12-25T04:32:01Z'
  message: 'Created container: awx-manager'
  metadata:
    creationTimestamp: '2026-12-25T04:32:01Z'
    name: awx-operator-controller-manager-6f7c848d76-b5jmc.18f464ed3fa9bea2
    namespace: awx
    resourceVersion: '322'
    uid: 04efd694-6eeb-4ec1-ab0e-88a461de872a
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
  firstTimestamp: '2026-12-25T04:32:01Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{awx-manager}
    kind: Pod
    name: awx-operator-controller-manager-6f7c848d76-b5jmc
    namespace: awx
    resourceVersion: '315'
    uid: 60f2ebf7-d80a-42b0-996a-3115d04a17d7
  kind: Event
  lastTimestamp: '2026-12-25T04:32:01Z'
  message: Started container awx-manager
  metadata:
    creationTimestamp: '2026-12-25T04:32:01Z'
    name: awx-operator-controller-manager-6f7c848d76-b5jmc.18f464ed439a34ae
    namespace: awx
    resourceVersion: '323'
    uid: 08a5cba1-64cf-4e38-9e0a-5e08537b729c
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
  firstTimestamp: '2026-12-25T04:32:00Z'
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: awx-operator-controller-manager-6f7c848d76
    namespace: awx
    resourceVersion: '309'
    uid: 3da693dd-576e-48f5-8f94-423eeba99e06
  kind: Event
  lastTimestamp: '2026-12-25T04:32:00Z'
  message: 'Created pod: awx-operator-controller-manager-6f7c848d76-b5jmc'
  metadata:
    creationTimestamp: '2026-12-25T04:32:00Z'
    name: awx-operator-controller-manager-6f7c848d76.18f464ed232d8880
    namespace: awx
    resourceVersion: '314'
    uid: 99e5ffc3-a3f9-4c70-9822-ab00e34fa1e1
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ''
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:00Z'
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: awx-operator-controller-manager
    namespace: awx
    resourceVersion: '308'
    uid: 287dd104-468d-4d9e-9db8-ee1d1db35250
  kind: Event
  lastTimestamp: '2026-12-25T04:32:00Z'
  message: Scaled up replica set awx-operator-controller-manager-6f7c848d76 from 0 to 1
  metadata:
    creationTimestamp: '2026-12-25T04:32:00Z'
    name: awx-operator-controller-manager.18f464ed22772e5b
    namespace: awx
    resourceVersion: '310'
    uid: f547cb92-c511-4e21-9049-69aad9ab6421
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ''
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:03Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: postgres-13-automation-postgres-13-0
    namespace: awx
    resourceVersion: '332'
    uid: d28342a9-9038-40b3-8be8-e2b32917a132
  kind: Event
  lastTimestamp: '2026-12-25T04:32:03Z'
  message: waiting for first consumer to be created before binding
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    name: postgres-13-automation-postgres-13-0.18f464edb467a57c
    namespace: awx
    resourceVersion: '333'
    uid: 043418e3-1ea1-4bf1-b265-3e3c9b17d858
  reason: WaitForFirstConsumer
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: v1
  count: 9
  eventTime: null
  firstTimestamp: '2026-12-25T04:32:09Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: postgres-13-automation-postgres-13-0
    namespace: awx
    resourceVersion: '332'
    uid: d28342a9-9038-40b3-8be8-e2b32917a132
  kind: Event
  lastTimestamp: '2026-12-25T04:34:09Z'
  message: waiting for pod automation-postgres-13-0 to be scheduled
  metadata:
    creationTimestamp: '2026-12-25T04:32:09Z'
    name: postgres-13-automation-postgres-13-0.18f464ef12fb2bde
    namespace: awx
    resourceVersion: '529'
    uid: 61c598e4-c5e0-4fa1-aeef-4d6d668e424a
  reason: WaitForPodScheduled
  reportingComponent: persistentvolume-controller
  reportingInstance: ''
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: awx.ansible.com/v1beta1
  kind: AWX
  metadata:
    creationTimestamp: '2026-12-25T04:32:03Z'
    generation: 1
    labels:
      app.kubernetes.io/managed-by: awx-operator
      app.kubernetes.io/part-of: automation
    name: automation
    namespace: awx
    resourceVersion: '328'
    uid: 4352b34f-9a5f-4b63-bbc7-126be07485ba
  spec:
    postgres_storage_class: local-storage
    postgres_storage_requirements:
      requests:
        storage: 8Gi
    service_type: ClusterIP
  status:
    conditions:
    - lastTransitionTime: '2026-12-25T04:31:59Z'
      message: Running reconciliation
      reason: Running
      status: 'True'
      type: Running
kind: List
