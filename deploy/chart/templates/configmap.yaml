{{- if regexMatch "^[^/]*//[^/]*:[^/]*@" (.Values.config.store | default "") }}
  {{- fail "config.store holds a password, which would end up in a ConfigMap: put OPDIAG_REDIS_PASSWORD in the Secret" }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "opdiag.metadata" . | nindent 2 }}
data:
  opdiag.yaml: |
    {{- include "opdiag.config" . | nindent 4 }}
{{- with .Values.signatures }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "opdiag.name" $ }}-signatures
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "opdiag.labels" $ | nindent 4 }}
data:
  {{- toYaml . | nindent 2 }}
{{- end }}
