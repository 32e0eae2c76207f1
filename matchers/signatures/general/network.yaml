signatures:
  - id: network/no-such-host
    cause: dns-failure
    match: 'lookup (?P<host>[\w.-]+)(?: on \S+)?: no such host'
    summary: The name {host} does not resolve.
    advice: >-
      Check its spelling and, for a Service, that it exists. Try it from inside the cluster:
      `kubectl run dns-check --rm -it --restart=Never --image=busybox -- nslookup {host}`.
    examples:
      fires:
        - 'dial tcp: lookup ledger.shop.svc on 10.96.0.10:53: no such host'
      silent:
        - 'lookup ledger.shop.svc on 10.96.0.10:53 took 3ms'

  - id: network/dial-failed
    cause: connection-failed
    match: 'dial tcp[46]? (?P<address>\S+): (?:connect: )?(?P<reason>connection refused|i/o timeout|no route to host)'
    details: '(?:Get|Post|Put|Patch|Delete|Head) "?https?://(?P<host>[^/\s"]+)'
    unless:
      - name: shutting-down
        where: before
        match: 'received (?:signal )?SIGTERM|shutting down'
        reason: The process was shutting down.
    summary: 'A connection to [[{host} at ]]{address} failed: {reason}.'
    advice: Check that something is ready at that address, and that no NetworkPolicy is in the way.
    examples:
      fires:
        - 'Get "http://ledger.shop:8080/health": dial tcp 10.0.4.7:8080: connect: connection refused'
      silent:
        - |
          received SIGTERM, shutting down
          Error: dial tcp 10.0.4.7:8080: connect: connection refused
