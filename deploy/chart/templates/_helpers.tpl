{{- define "opdiag.name" -}}
{{- ternary .Release.Name (printf "%s-opdiag" .Release.Name) (contains "opdiag" .Release.Name) | trunc 52 | trimSuffix "-" -}}
{{- end }}

{{- define "opdiag.selector" -}}
app.kubernetes.io/name: opdiag
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "opdiag.labels" -}}
{{ include "opdiag.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "opdiag.metadata" -}}
name: {{ include "opdiag.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "opdiag.labels" . | nindent 2 }}
{{- end }}

{{- define "opdiag.account" -}}
{{ .Values.serviceAccount.name | default (include "opdiag.name" .) }}
{{- end }}

{{/* The configuration file: `config`, and what only the chart can know. */}}
{{- define "opdiag.config" -}}
{{- $config := merge (deepCopy .Values.config) (dict "listen" "0.0.0.0:8080" "store" "sqlite:////var/lib/opdiag/opdiag.db") }}
{{- if .Values.rbac.namespaces }}
  {{- $watch := $config.watch | default dict }}
  {{- $_ := set $config "watch" (set $watch "namespaces" ($watch.namespaces | default .Values.rbac.namespaces)) }}
{{- end }}
{{- if .Values.signatures }}
  {{- $own := $config.signatures | default dict }}
  {{- $_ := set $config "signatures" (set $own "folders" (append ($own.folders | default list) "/etc/opdiag-signatures")) }}
{{- end }}
{{- toYaml $config }}
{{- end }}

{{/* Empty with Redis. */}}
{{- define "opdiag.usesSqlite" -}}
{{ if hasPrefix "sqlite:" (include "opdiag.config" . | fromYaml).store }}true{{ end }}
{{- end }}
