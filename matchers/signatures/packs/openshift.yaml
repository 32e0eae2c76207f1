signatures:
  - id: openshift/admission-caches-not-synchronized
    cause: control-plane-unavailable
    rank: specific
    match: '(?:"(?P<namespace>[\w-]+)/[^"]+".*)?is forbidden: caches not synchronized'
    explains: [openshift/updates-forbidden]
    summary: >-
      Admission plugins refuse writes[[ in namespace {namespace}]] until the OpenShift API server is up
      ("caches not synchronized").
    advice: >-
      Check that server with `oc get clusteroperator openshift-apiserver`. A namespace that must be filled before it
      starts needs a run level, which also turns off SCC admission there:
      `oc label namespace {namespace} openshift.io/run-level=1`.
    examples:
      fires:
        - text: 'error running apply for service "openshift-widgets/metrics" (12 of 300): services "metrics" is forbidden: caches not synchronized'
          says: namespace openshift-widgets
      silent:
        - 'Caches are synced for widgets'

  - id: openshift/updates-forbidden
    role: symptom
    rank: specific
    match: 'Could not update (?P<kind>\w+) "(?P<name>[^"]+)".*the server has forbidden updates to this resource'
    summary: The cluster-version operator could not apply {kind} {name}. It words every refusal this way.
    advice: The real reason is in an earlier line that starts "error running apply".
    examples:
      fires:
        - 'Could not update service "openshift-widgets/metrics" (12 of 300): the server has forbidden updates to this resource'
      silent:
        - 'Done syncing for service "openshift-widgets/metrics" (12 of 300)'
