apiVersion: v1
kind: Namespace
metadata: {name: awx}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: awxs.awx.ansible.com}
spec:
  group: awx.ansible.com
  scope: Namespaced
  names: {kind: AWX, plural: awxs}
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local-storage}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: awx-postgres-volume}
spec:
  storageClassName: local-storage
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  local: {path: /mnt/awx/postgres}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [lab-node]}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: awx-operator-controller-manager, namespace: awx}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: awx-operator-controller-manager
  namespace: awx
  labels: &pod {control-plane: controller-manager}
spec:
  selector: {matchLabels: *pod}
  template:
    metadata: {labels: *pod}
    spec:
      serviceAccountName: awx-operator-controller-manager
      containers:
        - name: awx-manager
          image: quay.io/ansible/awx-operator:0.28.0
          args: [--leader-elect, --leader-election-id=awx-operator]
          env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
          resources:
            requests: {cpu: 50m, memory: 32Mi}
---
apiVersion: awx.ansible.com/v1beta1
kind: AWX
metadata:
  name: automation
  namespace: awx
  labels: {app.kubernetes.io/managed-by: awx-operator, app.kubernetes.io/part-of: automation}
spec:
  service_type: ClusterIP
  postgres_storage_class: local-storage
  postgres_storage_requirements:
    requests: {storage: 8Gi}
status:
  conditions:
    - {type: Running, status: "True", reason: Running, message: Running reconciliation, lastTransitionTime: "@TIME@"}
---
apiVersion: v1
kind: Secret
metadata: {name: automation-postgres-configuration, namespace: awx}
stringData: {password: example}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: automation-postgres-13
  namespace: awx
  labels: &pod
    app.kubernetes.io/name: postgres-13
    app.kubernetes.io/instance: postgres-13-automation
    app.kubernetes.io/component: database
    app.kubernetes.io/part-of: automation
    app.kubernetes.io/managed-by: awx-operator
  # An Ansible operator's references do not set `controller`.
  ownerReferences: [{apiVersion: awx.ansible.com/v1beta1, kind: AWX, name: automation}]
spec:
  serviceName: automation
  selector: {matchLabels: *pod}
  template:
    metadata: {labels: *pod}
    spec:
      containers:
        - name: postgres
          image: postgres:13
          env:
            - {name: PGDATA, value: /var/lib/postgresql/data/pgdata}
            - {name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: automation-postgres-configuration, key: password}}}
          ports: [{name: postgres-13, containerPort: 5432}]
          resources:
            requests: {cpu: 10m, memory: 64Mi}
          volumeMounts: [{name: postgres-13, mountPath: /var/lib/postgresql/data, subPath: data}]
  volumeClaimTemplates:
    - metadata: {name: postgres-13}
      spec:
        storageClassName: local-storage
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 8Gi}
