"""Who else manages an object, and so may undo a direct change."""

from matchers.objects import Object, annotations_of, labels_of, owner_of


def owner_caution(obj: Object) -> str:
    """A sentence for the approver, or nothing if the object is its own master."""
    labels, annotations = labels_of(obj), annotations_of(obj)
    if owner := owner_of(obj):
        return f"{owner.kind} {owner.name} owns it, and its operator may revert the change."
    if name := labels.get("kustomize.toolkit.fluxcd.io/name"):
        return f"Flux Kustomization {name} manages it, and reverts what Git says otherwise. Make the change there too."
    if name := labels.get("helm.toolkit.fluxcd.io/name"):
        return f"Flux HelmRelease {name} manages it, and may revert the change. Make the change there too."
    if tracking := annotations.get("argocd.argoproj.io/tracking-id"):
        return f"Argo CD Application {tracking.partition(':')[0]} manages it, and may revert the change."
    if name := annotations.get("meta.helm.sh/release-name"):
        return f"Helm release {name} manages it: the change lasts until the next upgrade."
    return ""
