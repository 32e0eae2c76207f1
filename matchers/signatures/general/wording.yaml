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
      - '\b(?:but|with|has|have|contains?|found|got) no (?:\S+ ){0,2}(?:setting|config\w*|value|name|address|host\w*|endpoints?|ports?|rules|spec|selector)\b'
      - '\b(?:failed|unable) to (?:get|find|determine|detect|build|resolve|init\w*) (?:the )?(?:\w+ )?(?:config(?:uration)?|region|cluster ?name|provider|settings)\b'
      - '\b(?:please )?(?:check|fix|review|verify) (?:the|your) (?:[\w.-]+ ){0,2}(?:config\w*|settings?|spec|values|syntax)\b'
      - '\b(?:is|are) not (?:enabled|turned on|activated)\b|\bneeds? to (?:specify|set|provide|enable|configure)|\byou (?:must|need to|have to) \w+'
      - '\b(?:requires?|expects?|needs) (?:an?|the|that|either|at least|exactly|one)\b|\bundefined (?:variable|field|reference|function)|\bdid you (?:mean|forget)'
      - '\bmust (?:not )?be (?:non-?empty|non-?zero|nil|null|true|false|present|declared)|\bnon-?empty\b|\b(?:has|have) to be \w+'
    details: &subject '\A(?s:.*?)^(?:\w+\.)?name=(?P<name>\S+)'
    unless:
      - &harmless
        name: carries-on
        match:
          - '\b(?:ignoring|ignored|skipping|skipped|falling back|fall(?:s)? back to|defaulting|assuming|continuing|proceeding|will (?:be )?(?:creat|us|generat)ed?|(?:using|use) (?:the )?default)\b'
          - '(?:is|are|been|was) deprecated|will be removed'
          - '[,.;] (?:so )?(?:creating|generating|using|disabling|waiting|reading|watching|running|starting|loading|setting|adding|keeping|leaving)\b[^,:\n]*$'
          - '\bnothing to do|\bdefaults? appl|Installing it now|\b(?:creating|create) (?:a new|one)\b|context canceled'
          - '^NOTES:|\byou (?:should|can) now|run the following|No files matching import glob|desired replica count is'
          - 'Could not create metrics Service|^(?:ok|skipping|changed): \['
          - '^(?:description:|#|// |-{1,2}[a-z][\w-]+ )|\bunknown property|(?-i:\bNormal [A-Z])'
          - '\b(?:fallback to|will skip|create it|set the default|taken? precedence|will be disabled|not an error|this is (?:normal|expected|ok)|safely ignore)\b'
          - '^(?:- )?reason: AsExpected|status: "?True"?\ntype: (?:Ready|Available)$'
          - 'TASK \[[^\]]*\b(?:if|when|whether|check|no|not|required|missing)\b'
        reason: The program carries on, or this is help text, a task name or a healthy condition.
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
        - 'ERROR: strict checks are on but no drawer setting is given'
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
      - '(?-i:\b(?:must|should) (?:not |only |also |always )?[a-z]+ )|\bcan only \w+|\bmay (?:not|only) \w+'
      - '\b(?:is|are) not (?:an? |in |of )(?:\S+ ){0,2}(?:type|list|map|string|number|integer|object|array|directory|range|format|url)\b'
      - '\b(?:cannot|can''t|could not|couldn''t|unable to|failed to|error) (?:convert|deseriali[sz]|compil|evaluat|interpret|coerc|templat|expand)\w*'
      - '\bunexpected (?:token|character|key|field|argument|value|symbol|identifier|end of (?:file|input|stream))|\bextraneous\b|\bunterminated\b|\bunclosed\b'
      - '\bduplicated?\b|\b(?:defined|declared|specified|used) (?:twice|more than once|multiple times)|\b(?:overlaps?|ambiguous|cyclic|circular|cycle detected)\b'
      - '\b(?:greater|less|smaller|larger|lower|higher) than\b|\btoo (?:small|short|few|many (?:arg|value|field|item))|\bnot (?:a multiple|divisible|within|in (?:the )?(?:range|list))'
      - '(?-i:\b(?:Value|Validation|Syntax|Parse|Config\w*|Argument|Schema)(?:Error|Exception)\b|\bBad(?:Request|Config\w*|Value)\b|[a-z](?:Invalid|NotValid|NotSupported)\b)'
      - '\bnot permitted (?:in|for|with|here)\b|\b(?:is|are) (?:reserved|prohibited)\b|\b(?:does not|doesn''t|do not) (?:satisfy|conform|accept|allow|meet|belong)|\bmismatch(?:ed)?\b'
      - '\bis a directory\b|\bnot a directory\b|error in your SQL syntax|\bboth \S+ and \S+ (?:are|were|cannot)\b|\bwrong number of\b|\bnumber of \w+ (?:exceeds|must|cannot)|field \S+ not found in type.*|\bplugin name(?:d|\b).*'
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
        - 'Error: drawer "left" is defined twice'
        - 'Error: name till.example.org is not permitted in zone example.com'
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
      - '\bcould not be (?:found|located)\b|\b(?:has been|was) (?:deleted|removed)\b|\bunknown (?:user|database|table|topic|bucket|queue|index|volume|node|cluster|tenant|repository)\b|(?-i:\bNotFound\b|NOT_FOUND|_not_found)|\bnot (?:present|registered|installed)\b'
      - 'Is there a repository at|UNKNOWN_TOPIC|\bno (?:backups?|snapshots?|subnets?|secrets?|images?|tags?|targets?) (?:\w+ )?available|\bwaiting for (?:the )?(?:secret|configmap) \S+ to (?:be created|exist)'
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
      - '\bauthentication (?:\w+ )?(?:failed|rejected|denied|unsuccessful)|\bfailed (?:authentication|login)|\berror (?:authenticating|logging in)|(?-i:Auth(?:entication)?(?:Error|Exception|Failed))'
      - '\b(?:failed to|unable to|could not|cannot|error) (?:get|fetch|acquir|obtain|refresh|retriev|exchang|renew|validat|verify)\w* (?:an? |the )?(?:\w+ ){0,2}token\b'
      - '\b(?:password|credentials?|signature) (?:does not|doesn''t|do not|did not) match|\b(?:session|login|ticket|lease) (?:has |is )?expired|\baccount (?:is |has been )?(?:locked|disabled|suspended)'
      - '(?:wrong|incorrect|invalid) password.*|password not accepted|\bAuthorization header|\b(?:token )?refresh request failed.*|\bnot (?:signed|logged) in|\bneeds? authentication'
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
        - 'WARN Authentication finally failed for till from 10.0.4.7'
      silent:
        - 'level=info msg="unauthenticated metrics are enabled"'

  - id: wording/denied
    cause: permission-denied
    rank: generic
    match:
      - '(?:access|permission) (?:is |was )?denied|\bnot authori[sz]ed\b|\bnot permitted(?: to\b|\W*$|:)'
      - 'insufficient (?:permissions?|privileges?|scopes?|access)'
      - '(?:does not|doesn''t|do not|don''t) have (?:\w+ ){0,2}(?:permissions?|access|privileges?)'
      - 'authorization failed|\b(?:no|missing) (?:\S+ )?permissions?\b'
      - '\b(?:access|request|operation|action) (?:is |was )?(?:forbidden|not allowed)|\bnot allowed to (?:access|perform|read|write|list|create|delete|get)\b|(?-i:: [Ff]orbidden\b|PermissionDenied|PERMISSION_DENIED)'
      - '\b(?:lacks?|requires?|needs?) (?:\S+ ){0,3}(?:permissions?|privileges?)\b|\bsecurity_exception\b'
      - '\bnot accessible by\b|\bis unauthorized for\b.*|not enough (?:privileges|permissions|rights)|\baccess (?:\S+ ){0,3}not granted|protected branch|\bACL (?:not found|denied)'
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
      - '\b(?:newer|older|later|earlier) (?:\w+ )?version\b|\bversion \S+ is (?:lower|higher|older|newer|less|greater|below|above)|\b(?:api|protocol|schema|client|server) version\b.{0,60}(?:mismatch|required|expected|too )'
      - '\b(?:has been|was) removed in (?:v\d|version|\d)|\bno longer (?:available|served)|\bupgrade (?:is )?required|code = Unimplemented|\bnot implemented\b'
      - '\bonly (?:compatible|works) with\b|\bcompatible (?:only )?with .{0,60}(?:detected|found|got|but)\b|\bversion\b.{0,50}\b(?:is required|required, but)|\b(?:expected|want(?:ed)?) (?:\w+ )?version\b'
      - '\b(?:kubernetes|k8s|openshift|helm|kernel|java|python|postgres\w*) (?:version )?v?\d+\.\d\S* (?:is )?(?:not supported|unsupported|too old|or (?:newer|later|higher|above)).*|\bis too (?:old|new)\b.*|UnsupportedVersion.*|undefined symbol|unknown command \S+ for \S+'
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
        - 'Error: this till is only compatible with v2 ledgers, detected v1'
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
      - '\b(?:connection|socket|stream) (?:was |is |has been )?(?:closed|aborted|terminated|dropped|broken|interrupted)|\bbroken pipe\b|\bunexpected EOF\b|: EOF$|\bnot connected\b|\bdisconnected from\b'
      - '\b(?:not|isn''t|stopped) responding|\bno (?:response|reply|answer) from|\bdid not (?:respond|answer|reply)|\bmax retries exceeded|(?-i:Connect(?:ion)?(?:Error|Exception|Failed|Failure))|\bserver selection (?:error|timeout)|\b(?:service|server|backend|endpoint|host) (?:is )?(?:unavailable|not available|down)\b'
      - 'connection attempt failed|\bno (?:\w+ )?(?:nodes?|brokers?|servers?|hosts?|backends?|endpoints?) (?:is |are )?(?:available|alive)|\boperation time(?:d )?out|(?:failed to|error) send(?:ing)? (?:the )?request'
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
        - 'Error: ledger-0 is not responding'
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
      - '\b(?:no|not have|lost|without) (?:a |the )?majority|\bno (?:active|healthy|elected|current) (?:leader|primary|master|controller)|\bleader (?:is )?unknown|LEADER_NOT_AVAILABLE|\bwaiting for (?:a )?(?:quorum|leader to)|\btoo few (?:\w+ )?(?:members|replicas|peers|nodes)'
      - 'no known peers|\bempty ring\b|state not recovered|NotWritablePrimary|\bnot (?:the )?(?:primary|master|leader)$|unhealthy cluster'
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
      - '\b(?:file|record|segment|block|header|database|index|snapshot|log) (?:is |was )?(?:truncated|damaged|inconsistent)|\b(?:data|disk|storage|on-disk) format\b|\bdata ?(?:dir\w*|folder) .{0,60}(?:not empty|already contains)|\bdiverged\b|\bwrong (?:cluster|fsid|uuid)|\b(?:uuid|fsid|system ?id) mismatch'
      - 'disk image is malformed|invalid (?:page type|freelist|wal|segment|snapshot|database)\b.*|do(?:es)? not match the database|changesets? check ?sum|inconsistent_(?:cluster|database)|schema_integrity_check_failed|\bno key could decrypt'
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
      - '\b(?:chang|updat|modify|decreas|shrink|reduc|renam)\w* (?:\S+ ){0,5}(?:is|are) (?:not (?:allowed|supported|permitted|possible)|forbidden)|\bafter (?:\w+ )?creation\b|\bread-?only (?:field|propert|attrib)'
    details: *subject
    unless:
      - *harmless
    summary: 'An update seems to change what cannot change[[ ({name})]]: {message}'
    advice: Put the old value back. If the change is needed, make a new resource and move the data to it.
    examples:
      fires:
        - text: 'Error: the currency of till-0 cannot be changed'
          says: currency
        - 'Error: changing the currency is not allowed'
      silent:
        - 'changed the currency of till-0'

  - id: wording/taken
    cause: ownership-conflict
    rank: generic
    match:
      - 'already (?:owned|managed|claimed|in use|used|taken|bound|associated|attached|registered)\b'
      - '(?:owned|managed|controlled|claimed|in use) by (?:another|a different|other)'
      - '\bnot (?:owned|managed|controlled) by|[\w''"\])] already exists?\b|but it already exists|(?-i:[a-z]AlreadyExists)'
      - '\bconflicts with\b|lock\b.*resource temporarily unavailable|(?:locked|held) by another'
      - '\balready (?:defined|allocated|assigned|installed|locked|mounted|reserved|has an? )|\banother (?:\w+ ){1,2}(?:is already|already|with the same|holds|owns)|\b(?:failed|unable) to (?:acquire|obtain) (?:the |a )?(?:\w+ )?lock|\b409 Conflict'
      - '\b(?:is|are) (?:in use|used|owned|claimed|reserved) by (?:service|ingress|pod|cluster|release|instance)\b|owner(?: id)? does not match|error acquiring (?:the )?(?:\w+ )?lock'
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
      - '\b(?:licen[sc]e|account|subscription|plan) limit|\blimit (?:of \S+ )?(?:has been |was |is )?(?:reached|exceeded)|(?-i:Quota(?:Exceeded|Reached)|QUOTA_EXCEEDED)|\bover (?:the )?quota'
      - 'exceeding approved .*quota|\bquota\b.{0,40}(?:exceeded|insufficient|too low)'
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
      - '\bexceeds? (?:the )?(?:limit of )?\d+ ?(?:char|byte|[KM]i?B)|\b(?:size|length) (?:\S+ ){0,3}(?:exceeds|is (?:greater|larger) than|over the limit).*|must be (?:at most|no longer than|less than|shorter than) \d+ (?:char|byte)'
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
    match:
      - 'too many requests|\brate[- ]limited\b|(?:was|being|request) throttled'
      - '\brate[- ]?limit\b.{0,40}(?:exceeded|hit|reached)|\bslow down\b|\bthrottl(?:ed|ing) by\b'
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
      - '\b(?:tls|ssl) (?:\w+ )?(?:error|failure|failed)|\bhandshake (?:fail\w+|error)|\bunknown (?:ca|certificate)\b|(?-i:SSL\w*(?:Error|Exception)|Certificate\w*Exception)|\bno (?:valid )?(?:PEM|certificates?) (?:data |block )?(?:found|present)'
      - '(?:failed to|unable to|could not|cannot|error) (?:get|generat|read|creat|sign|issu|build|configur)\w* (?:the |a )?(?:TLS|SSL|CA)\b'
      - 'private key does not match.*|key values mismatch'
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
      - '\b(?:failed to|unable to|cannot|could not|error) (?:unmount|detach|format|unstage|unpublish|expand|resize)(?:ing)? (?:the )?(?:volume|disk|device|file ?system)|\bmount error|\bis not (?:mounted|attached)\b|\bdevice (?:path )?(?:\S+ )?not found'
      - 'Warning Failed(?:AttachVolume|Mount|MapVolume)\b|\biscsiadm: .*'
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
      - 'Warning (?:ProvisioningFailed|FailedBinding)\b|\b(?:pvc|claim|volume) \S+ to be bound.*|no (?:default )?storage ?class.*|\bunbound (?:pvc|claim|volume)'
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
      - '\bunschedulable\b(?:$|[^:=]|: [^ft])|Warning (?:FailedScheduling|NotTriggerScaleUp)\b'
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
      - '\bwaiting for .{1,100} to be (?:deleted|removed|cleaned up|terminated|drained|released)|\b(?:cannot|can''t|could not|unable to|refusing to|failed to) (?:delete|remove|destroy|uninstall)\b.{0,120}(?:in use|still|not empty|depend|protect|referenc|attached)\w*.*|\bstuck (?:in |on )?(?:terminating|deleting)|\b(?:deletion|termination) protection'
      - '\bstill has (?:\w+ )?finalizers?|\bfinalizers? (?:\S+ )?(?:is |are )?(?:blocking|remaining|still present)'
    details: *subject
    unless:
      - *harmless
      - name: rollout
        match: '^Waiting for .*(?:old|pods?) .*to be'
        reason: Pods take a while to stop.
      - name: gone
        match: 'not found|has been modified'
        reason: It is deleted already.
    summary: 'Something seems to block a deletion[[ ({name})]]: {message}'
    advice: Remove what still depends on it. Taking the finalizer off by hand leaves that behind.
    examples:
      fires:
        - text: 'Error: till-0 cannot be deleted while it has open drawers'
          says: till-0
        - 'Error: waiting for the drawers of till-0 to be cleaned up'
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
      - '\b(?:unreachable code|invariant|nil dereference|null pointer|deadlock detected|stack overflow|core dumped|index out of)|\bplease (?:report|file|open) (?:this|an? (?:bug|issue))|\bunhandled (?:case|type|error|state)'
      - '\b(?:badmatch|function_clause|case_clause|badarg)\b|goroutine stack exceeds'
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

  - id: wording/file-access
    cause: file-permission
    rank: generic
    match:
      - '\b(?:files?|director(?:y|ies)|folder|path|volume) (?:\S+ )?(?:could not|cannot|can''t) be (?:read|written|opened|accessed|created)|\bnot (?:readable|writ(?:e)?able)\b|\bunwritable\b|\b(?:wrong|bad|incorrect|insecure) (?:file )?(?:permissions|ownership|owner)|\bpermissions .{0,60}too open|\bmust be (?:run as )?root\b|\bdubious ownership|\b(?:cannot|can''t|could not|unable to|failed to) (?:create|write to) (?:\w+ )?(?:director|folder|lock ?file)'
      - 'unable to open database file|readonly database|IOException: Permission denied|accessible by owner only.*|\bmust be (?:accessible|owned|writable|readable)\b.*|\b(?:setuid|setgid|setgroups|failed switching to)\b.*not permitted'
    details: *subject
    unless:
      - *harmless
    summary: 'A path seems to be closed to the process[[ ({name})]]: {message}'
    advice: >-
      Compare the path's owner and mode with the pod's runAsUser and fsGroup.
    examples:
      fires:
        - 'Error: the file prices.db could not be read'
      silent:
        - 'read the file prices.db'

  - id: wording/no-space
    cause: disk-full
    rank: generic
    match:
      - '\b(?:not enough|insufficient|no|low on|out of) (?:free |available )?(?:space|storage)\b|\bdisk (?:is )?(?:almost )?full|\b(?:disk|storage) (?:usage|space) .{0,40}(?:exceed|too (?:high|low)|above|below)'
      - '\btable ''[^'']+'' is full|index read-only / allow delete|\bstorage (?:is )?full|Insufficient Storage'
    details: *subject
    unless:
      - *harmless
    summary: 'A disk seems to be full[[ ({name})]]: {message}'
    advice: >-
      See what fills it with `df -h` in the pod. Grow the claim, or shorten what is retained.
    examples:
      fires:
        - 'Error: not enough free space for the ledger'
      silent:
        - 'the ledger has free space'

  - id: wording/no-memory
    cause: out-of-memory
    rank: generic
    match: '\bout of memory\b|\b(?:not enough|insufficient) memory|\b(?:failed|unable) to allocate (?:\S+ ){0,2}(?:memory|bytes)|\boom[- ]?kill|\bmemory limit (?:\S+ )?(?:exceeded|reached)'
    details: *subject
    unless:
      - *harmless
    summary: 'The process seems to be short of memory[[ ({name})]]: {message}'
    advice: >-
      Compare the container's memory limit with what the program is set to use.
    examples:
      fires:
        - 'Error: not enough memory for the price index'
      silent:
        - 'the price index is in memory'

  - id: wording/no-name
    cause: dns-failure
    rank: generic
    match: '\b(?:dns|name|host ?name) (?:lookup|resolution|query) (?:\S+ ){0,3}(?:failed|failure|error|timed out)|\bunknown host\b|\bnxdomain\b|\bSERVFAIL\b|\bunresolvable\b|\b(?:failed to|unable to|cannot|could not) (?:resolve|look ?up) (?:the )?(?:dns|ip|srv|domain|fqdn|[\w-]+\.[\w.-]+\.(?:svc|local|com))'
    details: *subject
    unless:
      - *harmless
    summary: 'A name seems not to resolve[[ ({name})]]: {message}'
    advice: >-
      Check its spelling, and that the Service or DNS record exists.
    examples:
      fires:
        - 'Error: DNS lookup for ledger failed'
      silent:
        - 'DNS lookup for ledger took 3ms'

  - id: wording/no-image
    cause: image-pull-failed
    rank: generic
    match: '\b(?:failed to|unable to|cannot|could not|error) (?:pull|fetch|download|inspect|resolv)\w* (?:the |an? )?(?:\w+ )?image\b|\bimage (?:\S+ )?not found|\bimage pull (?:failed|error)'
    details: *subject
    unless:
      - *harmless
    summary: 'An image seems not to be pulled[[ ({name})]]: {message}'
    advice: >-
      Check its name and tag, and the credentials for its registry.
    examples:
      fires:
        - 'Error: could not pull the till image'
      silent:
        - 'pulled the till image'

  - id: wording/unhealthy
    cause: probe-failed
    rank: generic
    match: '\bhealth ?checks? (?:has |is )?(?:fail\w+|error|timed out)|\b(?:failed|failing) (?:its |the )?(?:health|readiness|liveness) ?(?:check|probe)'
    details: *subject
    unless:
      - *harmless
    summary: 'A health check seems to fail[[ ({name})]]: {message}'
    advice: >-
      The log of the program that is checked says why it is not healthy.
    examples:
      fires:
        - 'Error: health check failed for till-0'
      silent:
        - 'health check passed for till-0'

  - id: wording/timed-out
    cause: other
    rank: generic
    match:
      - '\btime(?:d out|out) (?:while |after \S+ )?a?waiting\b|\bdid not (?:complete|finish|become \w+) (?:with)?in\b|\bgiving up\b'
      - '\bexceeded (?:the )?timeout|\btimeout (?:exceeded|expired|reached)|\btimed out after\b|(?-i:Timeout(?:Exception|Error)\b)'
    details: *subject
    unless:
      - *harmless
    summary: 'Something did not finish in time, and the text does not say why[[ ({name})]]: {message}'
    advice: >-
      Read the status, events and log of what was waited for.
    examples:
      fires:
        - 'Error: timed out awaiting the export of till-0'
      silent:
        - 'awaiting the export of till-0'

  - id: wording/rbac
    cause: rbac-denied
    rank: generic
    match:
      - '\b(?:missing|insufficient|lacks?|no|check (?:the|your)) RBAC.*|\bRBAC (?:error|denied|permissions? (?:is |are )?(?:missing|required))'
      - '\b(?:secrets|pods|configmaps|nodes|namespaces|services|events|deployments\.apps|leases\S*) is forbidden(?:$|:? *$)|failed to (?:list|watch) \S+ forbidden'
      - '\bservice ?account (?:\S+ )?(?:does not have|lacks|is not (?:allowed|authorized)).*'
    details: *subject
    unless:
      - *harmless
    summary: 'The service account seems to lack a Kubernetes right[[ ({name})]]: {message}'
    advice: >-
      See what it may do with `kubectl auth can-i --list --as system:serviceaccount:NAMESPACE:NAME`, and compare that
      with the roles that its chart ships.
    examples:
      fires:
        - 'Error: missing RBAC permissions to list tills'
      silent:
        - 'created the RBAC rules for tills'

  - id: wording/pod-security
    cause: pod-security-denied
    rank: generic
    match: '\b(?:host ?(?:network|path|pid|ports?)\b[\w ]*|privileged\b.{0,30}|privilege escalation )(?:is |are )?not allowed.*|denied by autogke.*'
    details: *subject
    unless:
      - *harmless
    summary: 'The pod seems to ask for more privilege than is allowed[[ ({name})]]: {message}'
    advice: >-
      Drop the setting from the pod, or run it in a namespace whose policy allows it.
    examples:
      fires:
        - 'Error: host network is not allowed to be used'
      silent:
        - 'using the host network'

  - id: wording/policy
    cause: policy-denied
    rank: generic
    match: '\b(?:blocked|denied|disallowed|rejected|prohibited) (?:by|due to) (?:\S+ ){0,3}(?:polic(?:y|ies)|constraint|rule|webhook).*|\bpolicy violation|\bviolates (?:\S+ ){0,2}(?:policy|constraint)\b|DisallowedByPolicy.*|(?:image|signature) verification failed.*'
    details: *subject
    unless:
      - *harmless
    summary: 'A policy seems to refuse it[[ ({name})]]: {message}'
    advice: >-
      Read the policy that the message names. Change the object to meet it, or ask its owner for an exception.
    examples:
      fires:
        - 'Error: till-0 was blocked due to the following policies'
      silent:
        - 'till-0 passed every policy'

  - id: wording/webhook
    cause: webhook-unreachable
    rank: generic
    match: '\bwebhooks? (?:\S+ ){0,2}(?:is |are )?(?:not (?:yet )?(?:ready|available|reachable|responding)|unavailable|unreachable).*'
    details: *subject
    unless:
      - *harmless
    summary: 'A webhook seems not to answer[[ ({name})]]: {message}'
    advice: >-
      See whether the webhook's pods are ready, and whether its Service has endpoints.
    examples:
      fires:
        - 'Error: webhook server is not ready'
      silent:
        - 'webhook server is ready'

  - id: wording/api-server
    cause: control-plane-unavailable
    rank: generic
    match:
      - '(?:failed to|unable to|cannot|could not|error) (?:contact|reach|connect|communicat|talk)\w* (?:to |with )?(?:the )?(?:kubernetes|k8s|kube-?api|api[ -]?server).*'
      - '(?:api[ -]?server|kubernetes API|control plane) (?:is |was )?(?:not (?:reachable|available|ready|healthy|responding)|unreachable|unavailable|down\b).*|Error from server \((?:ServiceUnavailable|Timeout|ServerTimeout)\)'
    details: *subject
    unless:
      - *harmless
    summary: 'The API server seems to be out of reach[[ ({name})]]: {message}'
    advice: >-
      Ask it from elsewhere, with `kubectl get --raw /readyz`. If it answers, look at the network between this pod and
      it.
    examples:
      fires:
        - 'Error: failed to contact API server: timed out'
      silent:
        - 'contacted the API server'

  - id: wording/node
    cause: node-unhealthy
    rank: generic
    match: '\bnodes? (?:\S+ )?(?:is |are |was )?(?:not ready|NotReady|unreachable|unhealthy)\b.*|Warning (?:NodeNotReady|EvictionThresholdMet|Evicted|Rebooted|KernelOops|FreeDiskSpaceFailed)\b.*|\bwas evicted\b'
    details: *subject
    unless:
      - *harmless
    summary: 'A node seems to be unwell[[ ({name})]]: {message}'
    advice: >-
      Read its conditions and events in `kubectl describe nodes`.
    examples:
      fires:
        - 'Error: node worker-4 is not ready'
      silent:
        - 'node worker-4 is ready'

  - id: wording/pod-network
    cause: pod-network-failed
    rank: generic
    match:
      - '\bpod ?cidr (?:is )?not (?:assigned|available|set).*|\bno (?:more |free |available )*IPs?(?: address(?:es)?)?(?: available| left|$)|\bIPAM\b.{0,40}(?:error|fail|exhaust).*|CIDRNotAvailable'
      - '(?:failed to|unable to|cannot|could not|error) (?:creat|add|set ?up|configur|attach|allocat)\w* (?:\w+ )?(?:veth|vxlan|bridge|netns|route|eni|network interface|ip address)\b.*|BGP not established.*|BIRD is not ready.*|\bcni\b.{0,30}(?:failed|error|not ready)'
    details: *subject
    unless:
      - *harmless
    summary: 'The pods'' network seems not to be set up[[ ({name})]]: {message}'
    advice: >-
      Read the log of the network plugin's pod on that node.
    examples:
      fires:
        - 'Error: node "worker-4" pod cidr not assigned'
      silent:
        - 'assigned a pod cidr to worker-4'

  - id: wording/release
    cause: release-stuck
    rank: generic
    match:
      - '(?:failed to|unable to|cannot|could not|error) (?:fetch|download|pull|locat|load|find|get)\w* (?:the |a )?(?:helm )?chart\b(?:.*not found)?|\bchart (?:\S+ )?not found'
      - 'has been (?:rolled back|uninstalled) due to|\b(?:UPGRADE|INSTALLATION) FAILED|\bHelm (?:install|upgrade|rollback|uninstall) failed|InstallComponentFailed|\binstall ?plan (?:\S+ )?failed|no matching version.*'
    details: *subject
    unless:
      - *harmless
    summary: 'A release seems unable to go on[[ ({name})]]: {message}'
    advice: >-
      Read its history with `helm history RELEASE`, and the events of what it was installing.
    examples:
      fires:
        - 'Error: failed to download chart till'
      silent:
        - 'downloaded chart till'

  - id: wording/cannot-listen
    cause: bind-failed
    rank: generic
    match: '(?:failed to|unable to|cannot|could not|error) (?:bind(?:ing)? (?:to |on )?(?:socket|port|address|\S*:\d)|listen(?:ing)? on\b).*|\beaddr(?:inuse|notavail)\b|\beafnosupport\b|\bbind failed'
    details: *subject
    unless:
      - *harmless
    summary: 'The process seems unable to listen[[ ({name})]]: {message}'
    advice: >-
      Check that the port is free, and that the node has the address family that it asks for.
    examples:
      fires:
        - 'Error: unable to bind socket'
      silent:
        - 'bound the socket'

  - id: wording/cannot-run
    cause: exec-failed
    rank: generic
    match: 'Unable to access jarfile.*|python[\d.]*: can''t open file.*|\bexit(?:ed with)?(?: exit)? (?:code|status):? 12[67]\b|Error relocating .*|(?:failed to|unable to|cannot|could not) load (?:\w+ )?(?:shared )?library.*'
    details: *subject
    unless:
      - *harmless
    summary: 'The program seems unable to start[[ ({name})]]: {message}'
    advice: >-
      Check the command against the image, and the image against the node.
    examples:
      fires:
        - 'Error: Unable to access jarfile /app/till.jar'
      silent:
        - 'reading jarfile /app/till.jar'

  - id: wording/host-limit
    cause: host-limit
    rank: generic
    match: '\b(?:ulimit|setrlimit|RLIMIT_\w+|max user processes|file descriptors?|inotify|pids? limit)\b.{0,60}(?:too low|cannot|not permitted|exceeded|reached|exhausted|failed).*'
    details: *subject
    unless:
      - *harmless
    summary: 'A limit of the node or the process seems too low[[ ({name})]]: {message}'
    advice: >-
      Raise it on the node or in the container runtime. A pod cannot raise most of them itself.
    examples:
      fires:
        - 'Error: max user processes is too low'
      silent:
        - 'max user processes is 4096'
