signatures:
  - id: etcd/user-name-empty
    cause: authentication-failed
    rank: specific
    match: '(?:auth|etcdserver): user name is empty'
    explains: [etcd/slow-apply]
    summary: etcd has authentication turned on, and its clients send no user name.
    advice: >-
      Give the clients a user and a password. Turning authentication off instead (`auth.rbac.enabled: false` in the
      Bitnami chart) suits only a throwaway cluster.
    source: https://github.com/cloud-barista/cb-operator/issues/146
    examples:
      fires:
        - '{"level":"warn","msg":"failed to apply request","error":"auth: user name is empty"}'
      silent:
        - '{"level":"info","msg":"enabled authentication"}'

  - id: etcd/slow-apply
    role: symptom
    match: 'apply request took too long'
    summary: etcd took longer than it expects to apply some requests.
    advice: If the same lines name no error, look at the latency of etcd's disk and at its CPU limit.
    examples:
      fires:
        - '{"level":"warn","msg":"apply request took too long","took":"140ms"}'
      silent:
        - '{"level":"info","msg":"finished scheduled compaction","took":"140ms"}'
