signatures:
  - id: minio/operator-credentials-rejected
    cause: authentication-failed
    rank: specific
    match:
      - "'(?P<namespace>[\\w-]+)/(?P<tenant>[\\w.-]+)' Failed to get storage info: The Access Key Id you provided does not exist"
      - 'Users creation failed: The Access Key Id you provided does not exist'
    explains: [minio/waiting-for-health]
    summary: MinIO tenant[[ {namespace}/{tenant}]] rejects the operator's credentials, because it does not know the access key.
    advice: >-
      Find the configuration Secret with `kubectl get tenant {tenant} -n {namespace} -o jsonpath='{.spec.configuration.name}'`.
      Its config.env must export MINIO_ROOT_USER and MINIO_ROOT_PASSWORD. Check the Helm values that create it too.
    source: https://github.com/minio/operator/issues/2285
    examples:
      fires:
        - "'media/photos' Failed to get storage info: The Access Key Id you provided does not exist in our records."
      silent:
        - "'media/photos' Failed to get storage info: Server not initialized, please try again."

  - id: minio/waiting-for-health
    role: symptom
    match: 'WaitingMinIOIsHealthy'
    summary: The operator is waiting for the MinIO tenant to become healthy.
    advice: Read the log of the tenant's pods.
    examples:
      fires:
        - 'Warning  WaitingMinIOIsHealthy  4s  minio-operator  Waiting for MinIO to be ready'
      silent:
        - 'Normal  PoolCreated  4s  minio-operator  Tenant pool created'

  - id: minio/health-check-failed
    cause: connection-failed
    rank: specific
    match: "'(?P<namespace>[\\w-]+)/(?P<tenant>[\\w.-]+)' Failed to get cluster health: .*(?P<reason>i/o timeout|connection refused)"
    unless:
      - name: tenant-answered
        where: after
        match: "'(?P<namespace>[\\w-]+)/(?P<tenant>[\\w.-]+)' Failed to get storage info: The Access Key"
        reason: The tenant was still starting, and has answered since.
    summary: 'The operator could not reach MinIO tenant {namespace}/{tenant}: {reason}.'
    advice: See whether its pods are ready, with `kubectl get pods -n {namespace} -l v1.min.io/tenant={tenant}`.
    examples:
      fires:
        - "'media/photos' Failed to get cluster health: dial tcp 10.0.3.3:443: i/o timeout"
      silent:
        - |
          I0105 09:00:01.000001 1 monitoring.go:123] 'media/photos' Failed to get cluster health: dial tcp 10.0.3.3:443: i/o timeout
          I0105 09:00:09.000001 1 monitoring.go:166] 'media/photos' Failed to get storage info: The Access Key Id you provided does not exist in our records.

  - id: minio/routine-resync
    role: noise
    match:
      - "Headless Services don't match"
      - 'Hit conflict issue, getting latest version of tenant'
    summary: The operator rewrites its headless Service and retries status conflicts as a matter of routine.
    examples:
      fires:
        - "Headless Services don't match: service ports don't match"
      silent:
        - 'Headless Service created'
