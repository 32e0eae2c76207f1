apiVersion: v1
kind: Namespace
metadata: {name: object-store}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tenants.minio.min.io}
spec:
  group: minio.min.io
  scope: Namespaced
  names: {kind: Tenant, plural: tenants}
  versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local-bulk}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: archive-disk-0}
spec:
  storageClassName: local-bulk
  capacity: {storage: 500Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/archive/disk-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [lab-node]}]
---
# It lacks MINIO_ROOT_USER and MINIO_ROOT_PASSWORD.
apiVersion: v1
kind: Secret
metadata: {name: archive-env-configuration, namespace: object-store}
stringData: {config.env: export MINIO_BROWSER=on}
---
apiVersion: minio.min.io/v2
kind: Tenant
metadata:
  name: archive
  namespace: object-store
  labels: {app: minio, app.kubernetes.io/managed-by: Helm}
  annotations: {meta.helm.sh/release-name: archive, meta.helm.sh/release-namespace: object-store}
spec:
  image: quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z
  configuration: {name: archive-env-configuration}
  users: [{name: archive-backup-user}]
  pools:
    - servers: 1
      volumesPerServer: 1
      volumeClaimTemplate:
        metadata: {name: data}
        spec:
          storageClassName: local-bulk
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 500Gi}
status:
  currentState: Provisioning initial users
  availableReplicas: 1
  pools: [{ssName: archive-pool-0, state: PoolInitialized}]
---
apiVersion: v1
kind: Service
metadata:
  name: archive-hl
  namespace: object-store
  ownerReferences: [{apiVersion: minio.min.io/v2, kind: Tenant, name: archive, controller: true}]
spec:
  clusterIP: None
  selector: {v1.min.io/tenant: archive}
  ports: [{name: https-minio, port: 9000}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: archive-pool-0
  namespace: object-store
  labels: &pod {v1.min.io/tenant: archive, v1.min.io/pool: pool-0}
  ownerReferences: [{apiVersion: minio.min.io/v2, kind: Tenant, name: archive, controller: true}]
spec:
  serviceName: archive-hl
  podManagementPolicy: Parallel
  selector: {matchLabels: *pod}
  template:
    metadata: {labels: *pod}
    spec:
      containers:
        - name: minio
          image: quay.io/minio/minio:RELEASE.2024-08-03T04-33-23Z
          args: [server, --certs-dir, /tmp/certs, --console-address, ":9443"]
          env: [{name: MINIO_CONFIG_ENV_FILE, value: /tmp/minio/config.env}]
          ports: [{containerPort: 9000}]
          volumeMounts:
            - {name: data0, mountPath: /export}
            - {name: configuration, mountPath: /tmp/minio}
      volumes: [{name: configuration, secret: {secretName: archive-env-configuration}}]
  volumeClaimTemplates:
    - metadata: {name: data0}
      spec:
        storageClassName: local-bulk
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 500Gi}
---
apiVersion: v1
kind: Event
metadata: {generateName: archive-, namespace: object-store}
involvedObject: {apiVersion: minio.min.io/v2, kind: Tenant, name: archive, namespace: object-store}
source: {component: minio-operator}
type: Warning
reason: WaitingMinIOIsHealthy
message: "Waiting for MinIO to be ready: %!s(<nil>)"
count: 1
firstTimestamp: "@TIME@"
lastTimestamp: "@TIME@"
---
apiVersion: v1
kind: Event
metadata: {generateName: archive-, namespace: object-store}
involvedObject: {apiVersion: minio.min.io/v2, kind: Tenant, name: archive, namespace: object-store}
source: {component: minio-operator}
type: Warning
reason: UsersCreationFailed
message: "Users creation failed: The Access Key Id you provided does not exist in our records."
count: 1
firstTimestamp: "@TIME@"
lastTimestamp: "@TIME@"
