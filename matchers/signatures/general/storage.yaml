signatures:
  - id: storage/no-volume-to-bind
    cause: volume-unbound
    rank: specific
    match: "node\\(s\\) didn't find available persistent volumes to bind"
    details:
      - '^ClaimName: (?P<claim>\S+)'
      - '^Namespace: (?P<namespace>\S+)'
    summary: No persistent volume fits the pod's claim[[ {claim}]], so the pod cannot be scheduled.
    advice: >-
      Compare the claim's class, size and access modes, from `kubectl describe pvc {claim} -n {namespace}`, with
      those of the free volumes, and add a volume that matches.
    examples:
      fires:
        - "0/3 nodes are available: 1 node(s) had untolerated taint {dedicated: infra}, 2 node(s) didn't find available persistent volumes to bind."
      silent:
        - '0/3 nodes are available: 3 Insufficient cpu.'
