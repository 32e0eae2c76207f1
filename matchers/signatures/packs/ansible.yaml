signatures:
  - id: ansible/urllib3-chunked
    cause: version-mismatch
    rank: specific
    match: "request\\(\\) got an unexpected keyword argument 'chunked'"
    explains: [ansible/no-runner-stdout, ansible/status-not-recorded]
    summary: >-
      The image holds urllib3 2 beside a Unix-socket adapter that predates it, so every run crashes with
      "unexpected keyword argument 'chunked'".
    advice: Go back to the last chart or image that worked, or rebuild the image with `urllib3<2`.
    fixes: [rollback]
    source: https://github.com/msabramo/requests-unixsocket/issues/70
    examples:
      fires:
        - "TypeError: request() got an unexpected keyword argument 'chunked'"
      silent:
        - "TypeError: load() got an unexpected keyword argument 'strict'"

  - id: ansible/no-runner-stdout
    role: symptom
    rank: specific
    match:
      - 'Failed to get ansible-runner stdout'
      - 'open /tmp/ansible-operator/runner/\S+/stdout: no such file'
    summary: ansible-runner ended before it wrote any output.
    advice: Look for the runner's own traceback in the operator's log, in a line whose logger is "runner".
    examples:
      fires:
        - '{"level":"error","msg":"Failed to get ansible-runner stdout"}'
      silent:
        - '{"level":"info","msg":"Ansible-runner exited successfully"}'

  - id: ansible/status-not-recorded
    role: symptom
    rank: specific
    match: 'Unable to mark error to run reconciliation'
    summary: The operator could not record an earlier failure in the resource's status.
    advice: This happens only after a run has failed. Look for that failure in the lines before it.
    examples:
      fires:
        - '{"level":"error","msg":"Unable to mark error to run reconciliation","error":"namespaces \"shop\" is forbidden: User \"system:serviceaccount:mesh:op\" cannot update resource \"namespaces/status\" in API group \"\" in the namespace \"shop\""}'
      silent:
        - '{"level":"info","msg":"Starting reconciliation"}'

  - id: ansible/pod-cache-miss
    role: noise
    match: 'cache miss: /v1, Kind=PodList err-Index with name field:status\.phase does not exist'
    summary: The playbook polls for a pod, and the operator's proxy passes each request on to the API server.
    examples:
      fires:
        - 'cache miss: /v1, Kind=PodList err-Index with name field:status.phase does not exist'
      silent:
        - 'Read object from cache'
