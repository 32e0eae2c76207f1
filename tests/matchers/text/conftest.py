import msgspec
import pytest
import yaml

from matchers.library import Library
from matchers.library.format import SignatureFile
from matchers.text import diagnose_text

SIGNATURES = r"""
signatures:
  - {id: t/dns, cause: dns-failure, match: 'lookup (?P<host>[\w.-]+): no such host', summary: '{host} does not resolve.'}
  - id: t/refused
    cause: connection-failed
    match: 'dial tcp (?P<address>\S+): connection refused'
    details: '^Namespace: (?P<namespace>\S+)'
    unless:
      - {name: metrics, match: 'pushing metrics', reason: Optional.}
      - {name: dry-run, where: input, match: 'this is a dry run', reason: Nothing is real.}
      - {name: back, where: after, match: 'connected to (?P<address>\S+)', reason: It has connected since.}
      - {name: stopping, where: before, match: 'shutting down', reason: It was shutting down.}
    summary: '{address} refuses connections[[ in {namespace}]].'
    advice: 'Try `nc -z {address} -n {namespace}`.'
  - {id: t/webhook, cause: webhook-unreachable, match: 'calling webhook.*connection refused', summary: Webhook.}
  - {id: t/secret, cause: missing-object, match: 'secrets "(?P<name>[^"]+)" not found', summary: 'No Secret {name}.'}
  - {id: t/forbidden, cause: rbac-denied, match: 'is forbidden', summary: Forbidden., advice: Widen the role.}
  - {id: t/login, cause: authentication-failed, match: 'status[ =]401', summary: Unauthorized.}
  - {id: t/replicas, cause: quorum-lost, match: 'members up 0 of', summary: No members.}
  - {id: t/oom, cause: out-of-memory, match: 'Reason: OOMKilled\nExit Code: 137', summary: Killed.}
  - {id: t/pull, cause: image-pull-failed, rank: specific, match: 'failed to pull image', summary: No image.}
  - {id: t/panic, cause: software-bug, rank: wrapper, match: '^panic: (?P<why>.+)', summary: 'Panic: {why} (in main).'}
  - {id: t/probe, cause: probe-failed, rank: wrapper, match: 'probe failed', summary: Unwell.}
  - {id: t/hunch, cause: invalid-config, rank: generic, confidence: possible, match: option, summary: A setting.}
  - {id: t/invalid, cause: invalid-config, rank: generic, match: '\binvalid\b', summary: Something is invalid.}
  - id: t/crash
    cause: version-mismatch
    match: '^Traceback(?s:.*)^TypeError: bad keyword'
    explains: [rbac-denied, t/no-*]
    summary: Crash.
  - {id: t/pack, cause: other, match: 'pool is empty', requires: 'tilld starting', summary: Empty pool.}
  - {id: t/no-output, role: symptom, rank: specific, match: 'no runner output', summary: No output., advice: Look above.}
  - {id: t/backoff, role: symptom, match: 'Back-off restarting', summary: Restarting., advice: Read its log.}
  - {id: t/conflict, role: noise, match: 'the object has been modified', summary: Retried.}
"""


@pytest.fixture(scope="session")
def diagnose():
    """Diagnose one or more texts against a small library that the built-in one cannot disturb."""
    library = Library(msgspec.convert(yaml.safe_load(SIGNATURES), SignatureFile).signatures)
    return lambda *texts: diagnose_text(library, zip("abc", texts, strict=False))
