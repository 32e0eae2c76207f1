{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "opdiag.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "opdiag.selector" . | nindent 6 }}
  policyTypes: [Ingress{{ if .Values.networkPolicy.egress }}, Egress{{ end }}]
  # With nobody listed there is no rule at all: a rule with an empty `from` would admit everyone.
  {{- with .Values.networkPolicy.from }}
  ingress:
    - ports:
        - port: http
      from:
        {{- toYaml . | nindent 8 }}
  {{- end }}
  {{- with .Values.networkPolicy.egress }}
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
