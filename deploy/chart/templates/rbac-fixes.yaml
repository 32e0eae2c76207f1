{{- /* The rights that config.fixes needs, and no others: one role for each namespace, and "*" for the whole cluster. */}}
{{- if .Values.rbac.create }}
  {{- $table := .Files.Get "rbac/actions.yaml" | fromYaml }}
  {{- $fixes := .Values.config.fixes | default dict }}
  {{- $grants := dict }}
  {{- /* When opdiag impersonates, people's own rights make the writes. */}}
  {{- $writes := ternary $grants dict (empty $fixes.impersonate) }}

  {{- range $rule := $fixes.allow }}
    {{- if include "opdiag.appliesHere" (dict "patterns" $rule.clusters "clusters" $.Values.config.clusters) }}
      {{- $namespaces := include "opdiag.expand" (dict "patterns" $rule.namespaces "known" $.Values.rbac.namespacesFor) | fromJsonArray }}
      {{- range $action := $rule.actions }}
        {{- if not (or (hasKey $table.namespaced $action) (hasKey $table.clusterScoped $action)) }}
          {{- fail (printf "config.fixes.allow: expected one of %s, got %q" (keys $table.namespaced $table.clusterScoped | sortAlpha | join ", ") $action) }}
        {{- end }}
        {{- include "opdiag.grant" (dict "grants" $writes "namespaces" $namespaces "rules" (get $table.namespaced $action)) }}
        {{- include "opdiag.grant" (dict "grants" $writes "namespaces" (list "*") "rules" (get $table.clusterScoped $action)) }}
        {{- range $rule.resources }}
          {{- if or (and (eq $action "set-field") .fields) (and (eq $action "remove-finalizer") .finalizers) }}
            {{- $patch := dict "apiGroups" (list .group) "resources" (list .plural) "verbs" (list "get" "patch") }}
            {{- include "opdiag.grant" (dict "grants" $writes "namespaces" $namespaces "rules" (list $patch)) }}
          {{- end }}
        {{- end }}
      {{- end }}
      {{- include "opdiag.grant" (dict "grants" $grants "namespaces" $namespaces "rules" $table.event) }}
      {{- if $rule.cluster_scoped }}
        {{- include "opdiag.grant" (dict "grants" $grants "namespaces" (list "default") "rules" $table.event) }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- range $fixes.commands }}
    {{- with .job }}
      {{- include "opdiag.grant" (dict "grants" $writes "namespaces" (list .namespace) "rules" $table.startJob) }}
      {{- include "opdiag.grant" (dict "grants" $grants "namespaces" (list .namespace) "rules" $table.followJob) }}
    {{- end }}
  {{- end }}

  {{- range $fixes.impersonate }}
    {{- range $resource, $name := dict "users" .user "groups" .group }}
      {{- if $name }}
        {{- $right := dict "apiGroups" (list "") "resources" (list $resource) "resourceNames" (list $name) "verbs" (list "impersonate") }}
        {{- include "opdiag.grant" (dict "grants" $grants "namespaces" (list "*") "rules" (list $right)) }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- range $namespace, $rules := $grants }}
    {{- $role := dict "root" $ "name" "fix" "namespace" $namespace "rules" $rules "kind" (ternary "ClusterRole" "Role" (eq $namespace "*")) }}
    {{- include "opdiag.role" $role }}
    {{- include "opdiag.binding" $role }}
  {{- end }}
{{- end }}
