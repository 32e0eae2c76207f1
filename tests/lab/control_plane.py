"""etcd, the API server, the controller manager and the scheduler."""

from tests.lab.install import BIN
from tests.lab.isolation import API_IP, SERVICE_CIDR
from tests.lab.system import run, write


def write_credentials(home):
    """One self-signed certificate is both the authority and every server's own."""
    write(home.dir / "pki/tokens.csv", f"{home.state['token']},admin,admin,system:masters\n")
    names = f"subjectAltName=IP:127.0.0.1,IP:{API_IP},DNS:localhost,DNS:kubernetes.default.svc"
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "30", "-subj", "/CN=lab", "-addext", names]
    run(BIN / "openssl", *request, "-keyout", home.key, "-out", home.cert)
    run(BIN / "openssl", "genrsa", "-out", home.sa_key, "2048")
    home.write_kubeconfig(home.kubeconfig, home.state["token"])


def etcd_urls(home):
    """For clients, and for peers."""
    return [f"http://127.0.0.1:{port}" for port in home.state["etcd_ports"]]


def start_etcd(home):
    client, peer = etcd_urls(home)
    return home.start(
        "etcd",
        data_dir=home.dir / "etcd",
        listen_client_urls=client,
        advertise_client_urls=client,
        listen_peer_urls=peer,
        initial_advertise_peer_urls=peer,
        initial_cluster=f"default={peer}",
        unsafe_no_fsync="true",
        # etcd 3.4 cannot report progress on request; without this, watch caches go stale.
        experimental_watch_progress_notify_interval="500ms",
    )


def start_api_server(home):
    return home.start(
        "kube-apiserver",
        etcd_servers=etcd_urls(home)[0],
        secure_port=home.state["port"],
        bind_address="127.0.0.1",
        advertise_address="127.0.0.1",
        endpoint_reconciler_type="none",
        service_cluster_ip_range=SERVICE_CIDR if home.real else "127.96.0.0/16",
        enable_aggregator_routing="true",  # call webhooks by endpoint, as no kube-proxy runs
        tls_cert_file=home.cert,
        tls_private_key_file=home.key,
        token_auth_file=home.dir / "pki/tokens.csv",
        authorization_mode="RBAC",
        service_account_issuer="https://kubernetes.default.svc",
        service_account_key_file=home.sa_key,
        service_account_signing_key_file=home.sa_key,
        kubelet_preferred_address_types="InternalIP",
        allow_privileged="false",
    )


def start_controllers(home):
    common = {"kubeconfig": home.kubeconfig, "secure_port": 0, "leader_elect": "false"}
    manager = home.start(
        "kube-controller-manager",
        **common,
        use_service_account_credentials="true",
        service_account_private_key_file=home.sa_key,
        root_ca_file=home.cert,
        flex_volume_plugin_dir=home.dir / "kubelet/flex",
        kube_api_qps=200,
        kube_api_burst=400,
    )
    return [manager, home.start("kube-scheduler", **common)]
