apiVersion: v1
kind: Namespace
metadata: {name: fleet}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local-ssd}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: inventory-etcd-0}
spec:
  storageClassName: local-ssd
  capacity: {storage: 8Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/fleet/etcd-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [lab-node]}]
---
apiVersion: v1
kind: Secret
metadata: {name: inventory-etcd, namespace: fleet}
stringData: {etcd-root-password: example}
---
apiVersion: v1
kind: Service
metadata: {name: inventory-etcd-headless, namespace: fleet}
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: inventory}
  ports: [{name: client, port: 2379}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: inventory-etcd
  namespace: fleet
  labels:
    app.kubernetes.io/name: etcd
    app.kubernetes.io/instance: inventory
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: etcd-6.3.4
  annotations: {meta.helm.sh/release-name: inventory, meta.helm.sh/release-namespace: fleet}
spec:
  serviceName: inventory-etcd-headless
  selector:
    matchLabels: &pod {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: inventory}
  template:
    metadata: {labels: *pod}
    spec:
      containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.0-debian-10-r24
          env:
            - {name: ETCD_DATA_DIR, value: /bitnami/etcd/data}
            - {name: ALLOW_NONE_AUTHENTICATION, value: "no"}
            - {name: ETCD_ROOT_PASSWORD, valueFrom: {secretKeyRef: {name: inventory-etcd, key: etcd-root-password}}}
          ports: [{name: client, containerPort: 2379}]
          volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        storageClassName: local-ssd
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 8Gi}
