# The ways in which programmers phrase each class of failure. These are guesses for products that no other signature
# knows, so each quotes the message. A match is only the phrase, so that the last one in an error chain wins.
signatures:
  - id: wording/required
    cause: invalid-config
    rank: generic
    match:
      - '\b(?:is|are) (?:required|mandatory)\b'
      - '\bmust (?:be (?:set|specified|provided|defined|configured|given|supplied|present|enabled)|specify|provide|set|define|supply|configure)\b'
      - "(?:cannot|can't|can not|must not|should not|may not) be (?:empty|blank|nil|null|unset|zero|0|negative)"
      - '\bnot (?:been )?(?:set|specified|provided|supplied|defined|configured)\b'
      - '\b(?:name|field|value|id|key|url) required\b|\b(?:is|are|was) (?:empty|unset|undefined)\b'
      - '\bplease,? (?:specify|set|define|provide|configure)'
      - '\bneeds? to be (?:set|specified|defined|configured|provided)'
      - '\bmissing (?:required|mandatory|value|field|param|argument|config|setting|option|env|propert|annotation|label|region|name|url|endpoint|address|\w+\.[\w.]+)'
      - '\b(?:field|parameter|value|option|variable|setting|annotation|property) (?:\S+ )?(?:is )?missing'
      - '''\S+'' is missing|\brequired (?:field|parameter|value|env|option|setting|property|argument)'
      - '\b(?:no|neither) (?:\S+ ){1,6}(?:specified|provided|configured|defined|given|supplied)\b'
      - '\bempty (?:\w+ )?(?:name|value|string|url|address|host)\b'
      - '(?-i)\bmissing [''"]?\w|\w missing$|\brequired (?:for|when|if)\b|should be (?:specified|set|provided)'
      - '(?-i)\b(?:config(?:uration)?|spec|field|option) requires\b'
    details: &subject '\A(?:(?s:.*?)^(?:- )?message[:=] ?|(?s:.*)^Caused by: |(?s:.*Traceback \(.*)^[\w.]+: )?(?:.*? )??(?P<message>.{1,220})$(?:(?s:.*?)^(?:request\.)?name=(?P<name>\S+))?'
    unless:
      - &harmless
        name: carries-on
        match:
          - '\b(?:ignoring|ignored|skipping|skipped|falling back|fall(?:s)? back to|defaulting|assuming|continuing|proceeding|will (?:be )?(?:creat|us|generat)ed?|(?:using|use) (?:the )?default)\b'
          - '(?:is|are|been|was) deprecated|will be removed'
          - '[,.;] (?:so )?(?:creating|generating|using|disabling|waiting|reading|watching|running|starting|loading|setting|adding|keeping|leaving)\b[^,:\n]*$'
          - '\bnothing to do'
          - '^(?:description:|#|// |-{1,2}[a-z][\w-]+ )|\bunknown property|(?-i:\bNormal [A-Z])'
          - '\b(?:fallback to|will skip|create it|set the default|taken? precedence|will be disabled|not an error|this is (?:normal|expected|ok)|safely ignore)\b'
          - '\A[^:\n]*\n(?s:.*)^level=warn'
          - '^(?:- )?reason: AsExpected|status: "?True"?\ntype: (?:Ready|Available)$'
          - 'TASK \[[^\]]*\b(?:if|when|whether|check|no|not|required|missing)\b'
        reason: The program carries on, or this is help text, a task name, a healthy condition or a bare warning.
    summary: 'A setting seems to be missing[[ ({name})]]: {message}'
    advice: >-
      Set it in the resource, values file or environment that the message refers to. After an upgrade, check whether
      it was renamed.
    examples:
      fires:
        - text: 'Error: spec.drawer.size is required'
          says: spec.drawer.size
        - text: 'level=error msg="sync failed" err="no ledger address specified" name=till-0'
          says: '(till-0): sync failed: no ledger address'
      silent:
        - 'level=warning msg="drawer size is not set, using default"'
        - 'level=info msg="metrics address is not set"'
        - 'W0105 09:00:00.000001 1 main.go:7] drawer size is not set'

  - id: wording/invalid
    cause: invalid-config
    rank: generic
    match:
      - '\b(?:invalid|malformed|illegal|unsupported|unrecognized|unparsable|misconfigured)\b'
      - '\bnot (?:a )?(?:valid|supported|allowed|recognized)\b|\bdisallowed\b|\bdoes(?: not|n''t) support\b'
      - '(?-i:\b(?:Invalid|Unsupported|Malformed)[A-Z]\w+)|IllegalArgumentException'
      - '\b(?:must|should) (?:not )?(?:be (?:one of|an? |greater|less|between|at least|at most|unique|positive|in the|of type|equal|the same|either|larger|smaller|lower|odd|set)|match|contain|start with|end with|have|equal)'
      - 'mutually exclusive|\b(?:only|exactly|at least|at most) one (?:of|\w+ (?:must|can|may|should))'
      - '\bcan(?:not|''t| only) (?:be (?:used|set|combined|specified|enabled)|(?:specify|set|use) both)'
      - "(?:cannot|can't|shouldn't|may not|must not) (?:contain|have|exceed|reference|include)"
      - 'must (?:not )?be (?:valid|used|configured|within|\S+ or )'
      - '\b(?:isn''t|aren''t|no longer) (?:supported|allowed|valid)'
      - 'only (?:supported|allowed|valid) (?:for|with|when|on)|\b(?:found|specified) (?:more than one|multiple)'
      - '\bmore than one \w+|\bconflicting \w+|\bout of range\b'
      - '(?:resolve|discover|need|requires?) at least (?:one|two|\d)|\bexpected .{1,40}\b(?:got|but found)\b'
      - '\bunknown (?:\w+ ){0,2}(?:field|key|type|kind|scheme|strategy|method|protocol|option|parameter|provider|driver|plugin|setting|format|mode|value|backend|directive|command|propert)'
      - 'validation (?:failed|error)|failed (?:to )?validat'
      - '(?:syntax|parse|parsing|config(?:uration)?(?: file)?) error'
      - '\b(?:bad|wrong|incorrect) (?:config|format|value|type|param)'
      - '\bduplicate (?:key|name|entry|port|value|field)|\bdoes(?: not|n''t) match\b'
      - '(?-i:\bunknown [a-z]+ \S)|\bonly .{1,60} (?:is|are) (?:supported|allowed)|(?:allowed|supported) only\b'
      - '\bmust (?:be (?:empty|disabled|under|[<>])|only|include|conform)|isn''t recognized'
      - '\bnot in the (?:\w+ )?format|(?:possible|allowed|valid|supported) values'
      - "(?:failed to|unable to|cannot|could not|couldn't|error) (?:pars(?:e|ing)|unmarshal+(?:ing)?|decod(?:e|ing)|render(?:ing)?|(?:load|read)(?:ing)? (?:the )?config)"
    details: *subject
    unless:
      - *harmless
    summary: 'A setting seems to be wrong[[ ({name})]]: {message}'
    advice: >-
      Compare the value with the reference for the version that is running, and look first at what changed last.
    examples:
      fires:
        - text: |
            Traceback (most recent call last):
              File "/app/till.py", line 9, in close
            ValueError: size must be positive
          says: size must be positive
        - text: 'Error: unsupported drawer type "round"'
          says: round
        - text: 'level=error msg="reconcile failed" err="replicas must be greater than zero"'
          says: replicas
      silent:
        - 'level=warning msg="ignoring invalid label on till-0"'
        - 'invalid_requests_total 0'

  - id: wording/not-found
    cause: missing-object
    rank: generic
    match:
      - '\bnot found\b|\bnot exist(?:ing)?\b|\bdo(?:es)?(?: not|n''t) exists?\b'
      - '\b(?:could(?: not|n''t)|cannot|can''t|can not|unable to|failed to|did(?: not|n''t)) (?:find|locate|be found)\b'
      - '\bno (?:\S+ ){1,4}(?:found|exists?)\b|\bno such (?:\w+)|\bno (?:\w+ )?matching\b|\bnon-?existent\b'
      - 'no longer exists|(?-i:[a-z]NotFound)|\bmissing (?:\S+ ){0,2}(?:secret|key|configmap|entry|file)'
      - '\b(?:has|contains) no (?:data|key)|does(?: not|n''t) (?:contain|have) (?:an? |the |any )?(?:key|entry)'
      - '\bno (?:\w+ ){1,2}(?:named|with (?:the )?name)|\b(?:is|are) missing\b|(?:status|code)\W{0,3}404\b'
    details: *subject
    unless:
      - *harmless
      - name: nothing-wrong
        match:
          - 'no (?:errors?|changes?|issues?|problems?|updates?|resources|vulnerabilities) found|must have been deleted'
          - '(?:found|exist) yet|will retry|HTTP/[\d.]+" \d{3}'
        reason: Finding none of these is good news.
    summary: 'Something that is referred to seems not to exist[[ ({name})]]: {message}'
    advice: >-
      Check its name, and the namespace, account or region in which it is looked for. If something else should create
      it, find out why that has not.
    examples:
      fires:
        - text: 'Error: price list "winter" does not exist'
          says: winter
      silent:
        - 'level=warning msg="price list not found, creating it"'

  - id: wording/credentials
    cause: authentication-failed
    rank: generic
    match:
      - 'authorization violation|RADOS permission denied.*'
      - '\b(?:authentication|auth|login|log in|sign-in) (?:has )?(?:failed|failure|error|(?:is )?required)'
      - '(?:failed to|unable to|could not|cannot) (?:authenticate|log ?in)\b|\bunauthori[sz]ed\b'
      - '\bunauthenticated\b|not authenticated|not logged in'
      - '\b(?:invalid|bad|wrong|incorrect|missing|expired|no valid|empty) (?:\w+ )?(?:credentials?|password|token|api[ _-]?key|access key|username)(?: \w+ed\b)?'
      - '\b(?:credentials?|password|token|api[ _-]?key) (?:is |are |has |was )?(?:invalid|expired|incorrect|revoked|not valid|not found|missing|rejected)'
      - '\bno credentials(?: \w+)?'
      - '(?:failed to|unable to|could not) (?:get|load|find|retrieve|refresh|obtain) (?:\w+ )?credentials'
    details: *subject
    unless:
      - *harmless
    summary: 'A credential seems to be missing or rejected[[ ({name})]]: {message}'
    advice: >-
      Check that the Secret holds the current credential under the expected key, and restart the pod if it reads it
      only at start.
    examples:
      fires:
        - text: 'Error: ledger said: invalid API key'
          says: ledger
      silent:
        - 'level=info msg="unauthenticated metrics are enabled"'

  - id: wording/denied
    cause: permission-denied
    rank: generic
    match:
      - '(?:access|permission) (?:is |was )?denied|\bnot (?:authorized|permitted)\b'
      - 'insufficient (?:permissions?|privileges?|scopes?|access)'
      - '(?:does not|doesn''t|do not|don''t) have (?:\w+ ){0,2}(?:permissions?|access|privileges?)'
      - 'authorization failed|\b(?:no|missing) (?:\S+ )?permissions?\b'
    details: *subject
    unless:
      - *harmless
    summary: 'The caller seems to lack a right[[ ({name})]]: {message}'
    advice: Find the account that made the call, and grant it that one action where it was refused.
    examples:
      fires:
        - text: 'Error: user till does not have permission to close the books'
          says: till
      silent:
        - 'user till has permission to close the books'

  - id: wording/version
    cause: version-mismatch
    rank: generic
    match:
      - '\bincompatible\b|not compatible|version (?:mismatch|skew|conflict between)|mismatched versions?'
      - '\b(?:unsupported|unknown|unexpected|wrong) (?:\w+ ){0,2}version'
      - '\bversion\b[^:\n]* (?:is )?(?:not supported|unsupported|too (?:old|new|low|high)|no longer supported|does not match)'
      - '\brequires? (?:at least )?(?:\S+ ){0,2}(?:version|v\d|>=|\d+\.\d+\S* or (?:later|newer|higher|above))'
      - 'minimum (?:\w+ ){0,2}version|only supported (?:for|in|from|since) .*\d\.\d|please upgrade'
      - '(?:downgrade|downgrading|upgrade from .*) is not (?:supported|allowed)|cannot (?:downgrade|upgrade from)'
    details: *subject
    unless:
      - *harmless
    summary: 'Two versions seem not to fit together[[ ({name})]]: {message}'
    advice: >-
      Compare the versions of the operator, its CRDs, what it manages and Kubernetes with the project's support table.
      Upgrade one step at a time.
    examples:
      fires:
        - text: 'Error: unsupported ledger version 9.1'
          says: '9.1'
      silent:
        - 'ledger version 9.1 is supported'

  - id: wording/unreachable
    cause: connection-failed
    rank: generic
    match:
      - '(?:failed to|unable to|cannot|can''t|could not|couldn''t|error) (?:connect(?:ing)?|reach|dial(?:ing)?|ping|contact(?:ing)?|establish (?:a )?connection|communicate)\b'
      - 'connection (?:failed|failure|error|lost|timeout)|lost connection|bad connection|authenticate timed out'
      - '(?:^|[^\w/])unreachable(?:$|[^\w=])|\bnot reachable\b|i/o timeout|\b(?:server|request|dial|read) time(?:d )?out'
      - 'timeout running|deadline exceeded|timed out connecting'
      - 'no (?:reachable|available) (?:servers|hosts|endpoints|nodes)'
    details: *subject
    unless:
      - *harmless
      - name: shutting-down
        where: before
        match: 'received (?:signal:? )?(?:SIGTERM|terminated)|shutting down|shutdown signal received|stopping and waiting for'
        reason: The process was shutting down.
    summary: 'A dependency seems to be out of reach[[ ({name})]]: {message}'
    advice: Check its address, that its pods are ready, and that no NetworkPolicy or proxy is in the way.
    examples:
      fires:
        - text: 'Error: unable to connect to ledger-0'
          says: ledger-0
      silent:
        - 'connected to ledger-0'
        - 'key: node.kubernetes.io/unreachable'

  - id: wording/no-quorum
    cause: quorum-lost
    rank: generic
    match:
      - '\bno (?:\w+ )?(?:leader|quorum|primary|master)\b|too many unhealthy instances|live replicas required'
      - '(?:lost|lacks?|without|insufficient|loss of|out of|not in|(?:reach|achieve|form|establish)(?: a)?) quorum'
      - 'quorum (?:is |was )?(?:lost|not|loss|unavailable)|not enough (?:\w+ )?(?:members|replicas|peers|voters)'
      - '(?:leader|primary|master) (?:is )?not (?:found|available|elected|discovered)'
      - '(?:failed to|unable to|cannot|could not) (?:elect|find (?:the |a )?(?:leader|primary|master))'
      - 'split[- ]brain'
    details: *subject
    unless:
      - *harmless
    summary: 'A cluster seems to have no leader, or too few members[[ ({name})]]: {message}'
    advice: >-
      Find out why the missing members are down or cannot reach each other, and bring them back. Do not restart the
      healthy ones or delete their volumes.
    examples:
      fires:
        - text: 'Error: ledger has no leader'
          says: ledger
      silent:
        - 'ledger-1 is the new leader'

  - id: wording/bad-data
    cause: data-incompatible
    rank: generic
    match:
      - '\bcorrupt(?:ed|ion|Index\w+)?\b|cannot (?:downgrade|upgrade) a node from version'
      - '(?:checksum|crc|cluster ?id) (?:mismatch|error|failed|does not match)'
      - '(?:bad|invalid|wrong) (?:magic|checksum)'
      - '(?:created|written|initiali[sz]ed) (?:by|with) (?:an? )?(?:newer|older|different|another)'
      - 'belongs to (?:a different|another) cluster|(?:could(?: not)?|failed to|unable to|cannot) decrypt'
      - 'message authentication failed|dirty database version|migrations? failed'
    details: *subject
    unless:
      - *harmless
    summary: 'Stored data seems to be damaged, or to belong elsewhere[[ ({name})]]: {message}'
    advice: >-
      Snapshot the volume first. Then go back to the version or key that wrote the data, or restore from a healthy
      replica or a backup.
    examples:
      fires:
        - text: 'Error: segment 0007 is corrupted'
          says: '0007'
      silent:
        - 'checked segment 0007 for damage'

  - id: wording/immutable
    cause: immutable-field
    rank: generic
    match:
      - '\b(?:is|are) immutable|\bimmutable (?:field|propert|param|attrib)'
      - "(?:cannot|can't|can not|may not|must not) be (?:changed|modified|updated|decreased|reduced|shrunk)"
      - "(?:cannot|can't|not allowed to) (?:change|shrink|decrease)"
      - "does(?: not|n'+t) support (?:update|chang|modif)|requires? replac(?:ing|ement)|prevent_destroy"
    details: *subject
    unless:
      - *harmless
    summary: 'An update seems to change what cannot change[[ ({name})]]: {message}'
    advice: Put the old value back. If the change is needed, make a new resource and move the data to it.
    examples:
      fires:
        - text: 'Error: the currency of till-0 cannot be changed'
          says: currency
      silent:
        - 'changed the currency of till-0'

  - id: wording/taken
    cause: ownership-conflict
    rank: generic
    match:
      - 'already (?:owned|managed|claimed|in use|used|taken|bound|associated|attached|registered)\b'
      - '(?:owned|managed|controlled|claimed|in use) by (?:another|a different|other)'
      - '\bnot (?:owned|managed|controlled) by|\w already exists?\b|but it already exists|(?-i:[a-z]AlreadyExists)'
      - '\bconflicts with\b|lock\b.*resource temporarily unavailable|(?:locked|held) by another'
    details: *subject
    unless:
      - *harmless
    summary: 'Something else seems to hold it already[[ ({name})]]: {message}'
    advice: Find the other owner, and decide which of the two keeps it. Rename or import rather than delete.
    examples:
      fires:
        - text: 'Error: drawer 4 is already owned by till-1'
          says: till-1
      silent:
        - 'drawer 4 is owned by till-1'

  - id: wording/quota
    cause: quota-exceeded
    rank: generic
    match:
      - 'quota (?:\S+ )?(?:has been |was |is )?(?:exceeded|reached|exhausted)'
      - '(?:exceed(?:s|ed|ing)?|insufficient|reached) (?:\S+ ){0,3}quota|maximum number of .* (?:reached|exceeded)'
      - '(?:reached|exceeded) the (?:maximum number|limit)'
    details: *subject
    unless:
      - *harmless
    summary: 'A quota seems to be used up[[ ({name})]]: {message}'
    advice: Free what is unused, or ask for the quota to be raised.
    examples:
      fires:
        - text: 'Error: drawer quota exceeded for shop'
          says: shop
      silent:
        - 'drawer quota is 10'

  - id: wording/too-large
    cause: object-too-large
    rank: generic
    match:
      - '\btoo (?:large|long|big)\b|exceeds? (?:the )?max(?:imum)? (?:\w+ )?(?:size|length)'
      - '(?:longer|more) than \d+ (?:characters|bytes)|size limit exceeded'
    details: *subject
    unless:
      - *harmless
      - name: duration
        match: '(?:took|taking|takes|waited|for) too long|too long ago|too large resource version'
        reason: This is about time or a watch, not size.
    summary: 'Something seems to be over a size limit[[ ({name})]]: {message}'
    advice: >-
      Shorten the name or split the object. A generated name includes the names of the release and the resource.
    examples:
      fires:
        - text: 'Error: receipt name is too long'
          says: receipt name
      silent:
        - 'Error: closing the till took too long'

  - id: wording/throttled
    cause: rate-limited
    rank: generic
    match: 'too many requests|\brate[- ]limited\b|(?:was|being|request) throttled'
    details: *subject
    unless:
      - *harmless
    summary: 'The caller seems to be throttled[[ ({name})]]: {message}'
    advice: Lengthen the sync interval, and stop whatever retries in a tight loop.
    examples:
      fires:
        - text: 'Error: ledger: too many requests'
          says: ledger
      silent:
        - 'the rate limiter allows 20 requests'

  - id: wording/certificate
    cause: tls-failure
    rank: generic
    match:
      - '(?:invalid|bad|untrusted|expired|malformed) (?:\w+ )?certificate'
      - 'certificate (?:is )?(?:invalid|expired|not valid|(?:verification|validation) failed)'
      - '(?:failed to|unable to|could not|cannot|error) (?:verify|parse|parsing|decode|load|append) (?:\w+ ){0,2}(?:cert(?:ificate)?s?|PEM|key ?pair)\b'
    details: *subject
    unless:
      - *harmless
    summary: 'A certificate seems to be unusable[[ ({name})]]: {message}'
    advice: Check its dates, names and chain, with `openssl x509 -noout -text -in tls.crt`.
    examples:
      fires:
        - text: 'Error: failed to parse ledger certificate'
          says: ledger
      silent:
        - 'parsed the ledger certificate'

  - id: wording/volume-attach
    cause: volume-mount-failed
    rank: generic
    match:
      - '(?:failed to|unable to|cannot|could not|error) (?:mount|attach|stage|publish|map)(?:ing)?\b'
      - '\b(?:mount|attach|map) failed|wrong fs type|bad superblock'
    details: *subject
    unless:
      - *harmless
      - name: terminal
        match: 'attach(?:ing)? to (?:pod|container)|attach (?:role|policy)'
        reason: kubectl attaches to containers too.
    summary: 'A volume seems not to attach or mount[[ ({name})]]: {message}'
    advice: >-
      Read the log of the storage driver's pod on that node, and see where the volume is attached: `kubectl get
      volumeattachments`.
    examples:
      fires:
        - text: 'Error: failed to attach disk till-data'
          says: till-data
      silent:
        - 'attached disk till-data'

  - id: wording/volume-create
    cause: volume-unbound
    rank: generic
    match:
      - '(?:failed to|unable to|cannot|could not|error) (?:provision|creat|allocat|schedul)\w* (?:\w+ )?(?:volume|pv|replica)\b'
      - '\b(?:pvc|claim) \S* ?(?:is )?not bound'
    details: *subject
    unless:
      - *harmless
    summary: 'A volume seems not to be provisioned[[ ({name})]]: {message}'
    advice: Read the claim's events and the provisioner's log, and check that the storage backend has room.
    examples:
      fires:
        - text: 'Error: failed to create volume till-data'
          says: till-data
      silent:
        - 'created volume till-data'

  - id: wording/no-room
    cause: unschedulable
    rank: generic
    match:
      - '(?:failed to|unable to|cannot|could not) schedule|\bno (?:suitable|eligible|schedulable|matching) nodes?'
      - 'not enough (?:\w+ )?nodes|insufficient ?(?:instance ?)?(?:capacity|nodes|resources)'
      - 'ZONE_RESOURCE_POOL_EXHAUSTED|SkuNotAvailable'
    details: *subject
    unless:
      - *harmless
    summary: 'No node seems to fit[[ ({name})]]: {message}'
    advice: Compare the workload's requests, selectors and spread rules with the nodes that exist or can be made.
    examples:
      fires:
        - text: 'Error: not enough nodes for till'
          says: till
      silent:
        - 'scheduled till on node-1'

  - id: wording/cannot-delete
    cause: stuck-deletion
    rank: generic
    match:
      - "deletion (?:is )?blocked|(?:cannot|can't) be deleted (?:because|while|until)|DependencyViolation"
      - 'DeleteConflict|BucketNotEmpty|(?:failed to|unable to|cannot|could not) (?:remove|run) (?:the )?finalizer'
    details: *subject
    unless:
      - *harmless
      - name: gone
        match: 'not found|has been modified'
        reason: It is deleted already.
    summary: 'Something seems to block a deletion[[ ({name})]]: {message}'
    advice: Remove what still depends on it. Taking the finalizer off by hand leaves that behind.
    examples:
      fires:
        - text: 'Error: till-0 cannot be deleted while it has open drawers'
          says: till-0
      silent:
        - 'deleted till-0'

  - id: wording/bug
    cause: software-bug
    rank: generic
    match:
      - '\b(?:is|was) nil\b|\bnil (?:pointer|map|slice|object)|(?-i:\bBUG: )|IllegalStateException'
      - 'should (?:never|not) happen|shall never happen|this is a bug|\bunexpected (?:object )?type\b'
      - '(?:failed to|unable to|could not|cannot) (?:cast|type[- ]assert)|type assertion failed'
      - 'no kind is registered for the type'
    details: *subject
    unless:
      - *harmless
    summary: 'The program seems to have met a case that it does not handle[[ ({name})]]: {message}'
    advice: Look for the message in the project's issues. If a new version began it, go back.
    examples:
      fires:
        - text: 'Error: drawer of till-0 is nil'
          says: till-0
      silent:
        - 'level=error msg="closed till-0" err=nil'

  - id: wording/command-failed
    cause: other
    rank: generic
    match: '\bexit status [1-9]\d*|returned non-zero exit status|command terminated with exit code [1-9]'
    details: *subject
    unless:
      - *harmless
      - name: has-output
        match: 'exit (?:status|code) \d+[^\w\n]+\w+ \w+'
        reason: The command's own words say more.
    summary: 'A command failed without saying why[[ ({name})]]: {message}'
    advice: Run the same command in the container, and read what it prints.
    examples:
      fires:
        - text: 'Error: running till-export: exit status 2'
          says: till-export
      silent:
        - 'till-export ended with exit status 0'
