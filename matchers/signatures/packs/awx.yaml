signatures:
  - id: awx/waiting-for-database
    role: symptom
    rank: specific
    match:
      - 'Wait for Database to initialize if managed DB'
      - 'StatefulSet (?P<statefulset>\S+-postgres[\w-]*):\W* Resource apply timed out'
    details: '^namespace=(?P<namespace>\S+)'
    unless:
      - name: run-finished
        where: after
        match: 'Ansible-runner exited successfully'
        reason: The run went on to finish.
    summary: The AWX operator is waiting for its database[[, StatefulSet {statefulset}]].
    advice: >-
      The log does not say why. Look at the Postgres pod, its claim and their events:
      `kubectl describe pod,pvc -n {namespace} -l app.kubernetes.io/component=database`.
    examples:
      fires:
        - 'TASK [installer : Wait for Database to initialize if managed DB] ****'
        - 'fatal: [localhost]: FAILED! => {"changed": true, "msg": "StatefulSet tower-postgres-15: Resource apply timed out"}'
      silent:
        - |
          TASK [installer : Wait for Database to initialize if managed DB] ****
          {"level":"info","logger":"runner","msg":"Ansible-runner exited successfully"}
