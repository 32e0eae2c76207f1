signatures:
  - id: rbac/forbidden
    cause: rbac-denied
    match: 'User "(?P<user>[^"]+)" cannot (?P<verb>\w+) resource "(?P<resource>[^"]+)" in API group "(?P<group>[^"]*)"(?: in the namespace "(?P<namespace>[^"]+)"| at the cluster scope)?'
    summary: '{user} may not {verb} {resource}[[ in API group {group}]][[ in namespace {namespace}]].'
    advice: >-
      Confirm it with `kubectl auth can-i {verb} {resource}[[ -n {namespace}]] --as {user}`. Then add that one rule
      to the account's role, or restore the binding that it lost.
    source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
    examples:
      fires:
        - text: 'pods is forbidden: User "system:serviceaccount:shop:till" cannot list resource "pods" in API group "" in the namespace "shop"'
          says: kubectl auth can-i list pods -n shop --as system:serviceaccount:shop:till
      silent:
        - 'pods "till-0" is forbidden: exceeded quota: compute'
