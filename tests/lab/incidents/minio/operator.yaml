apiVersion: v1
kind: Namespace
metadata: {name: minio-operator}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: minio-operator, namespace: minio-operator}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: minio-operator
  namespace: minio-operator
  labels: {app.kubernetes.io/name: operator, app.kubernetes.io/managed-by: Helm, helm.sh/chart: operator-6.0.2}
  annotations: {meta.helm.sh/release-name: minio-operator, meta.helm.sh/release-namespace: minio-operator}
spec:
  selector:
    matchLabels: &pod {app.kubernetes.io/name: operator, app.kubernetes.io/instance: minio-operator}
  template:
    metadata: {labels: *pod}
    spec:
      serviceAccountName: minio-operator
      containers:
        - name: operator
          image: quay.io/minio/operator:v6.0.2
          args: [controller]
          resources:
            requests: {cpu: 200m, memory: 256Mi}
