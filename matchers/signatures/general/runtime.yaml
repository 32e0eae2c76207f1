signatures:
  - id: runtime/go-panic
    cause: software-bug
    rank: wrapper
    match: '^panic: (?P<reason>.+)'
    summary: 'The process panicked: {reason}'
    advice: Look for the top frame of the stack in the project's issues. If a new version began it, go back.
    fixes: [rollback]
    examples:
      fires:
        - 'panic: runtime error: invalid memory address or nil pointer dereference'
      silent:
        - 'panic: dial tcp: lookup ledger.shop.svc: no such host'

  - id: runtime/update-conflict
    role: noise
    match: 'the object has been modified; please apply your changes to the latest version'
    summary: An update lost a race with another writer. Controllers retry these.
    examples:
      fires:
        - 'Operation cannot be fulfilled on tills.example.com "a": the object has been modified; please apply your changes to the latest version and try again'
      silent:
        - 'the object has been deleted'
