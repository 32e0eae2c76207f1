apiVersion: v1
kind: Namespace
metadata:
  name: openshift-cluster-version
  labels: {openshift.io/run-level: "1", openshift.io/cluster-monitoring: "true"}
---
# The fault: no run-level label, so admission here waits for an API server that starts later.
apiVersion: v1
kind: Namespace
metadata:
  name: openshift-cloud-credential-operator
  labels: {openshift.io/cluster-monitoring: "true"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-version-operator, namespace: openshift-cluster-version}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: &pod {k8s-app: cluster-version-operator}
  template:
    metadata: {labels: *pod}
    spec:
      containers:
        - name: cluster-version-operator
          image: quay.io/openshift-release-dev/ocp-release:4.0.0-0.5
          args: [start, --enable-auto-update=false, --v=4]
          resources:
            requests: {cpu: 20m, memory: 50Mi}
