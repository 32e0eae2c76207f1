"""A certificate authority, and a proxy on loopback that leads only to the test's own servers."""

import asyncio
import base64
import contextlib
import ssl
from urllib.parse import urlsplit

from tests.lab import install
from tests.lab.system import run

PASSWORD = "open-sesame"


class Authority:
    """`file` is what a client must trust, and `context` serves every name under .corp.test."""

    def __init__(self, folder):
        install.conda_programs()
        self.file = folder / "ca.pem"
        request = [install.BIN / "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"]
        signing = ["-addext", "keyUsage=keyCertSign"]
        run(*request, *signing, "-subj", "/CN=corp", "-keyout", "ca.key", "-out", "ca.pem", cwd=folder)
        leaf = ["-addext", "subjectAltName=DNS:*.corp.test", "-addext", "basicConstraints=CA:FALSE"]
        issuer = ["-CA", "ca.pem", "-CAkey", "ca.key"]
        run(*request, *leaf, *issuer, "-subj", "/CN=server", "-keyout", "tls.key", "-out", "tls.pem", cwd=folder)
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(folder / "tls.pem", folder / "tls.key")


class Proxy:
    """Takes CONNECT, with a password, to the names in `ports`. It inspects TLS, so the servers behind it need none."""

    def __init__(self, authority):
        self.ports = {}
        self.requests = []  # (host, first line) of each tunnel
        self._authority = authority
        self._tunnels = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://opdiag:{PASSWORD}@127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for tunnel in self._tunnels:
            tunnel.cancel()
        await asyncio.gather(*self._tunnels, return_exceptions=True)

    def _accept(self, reader, writer):
        self._tunnels.add(asyncio.create_task(self._tunnel(reader, writer)))

    async def _tunnel(self, reader, writer):
        with contextlib.closing(writer):
            head = await reader.readuntil(b"\r\n\r\n")
            host = urlsplit(f"//{head.split()[1].decode()}").hostname
            known = base64.b64encode(f"opdiag:{PASSWORD}".encode()) in head
            if not known or host not in self.ports:
                writer.write(b"HTTP/1.1 %d No\r\nContent-Length: 0\r\n\r\n" % (403 if known else 407))
                return
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await writer.start_tls(self._authority.context)
            first = await reader.readline()
            self.requests.append((host, first.decode()))
            up_reader, up_writer = await asyncio.open_connection("127.0.0.1", self.ports[host])
            up_writer.write(first)
            await asyncio.gather(_copy(reader, up_writer), _copy(up_reader, writer))


async def _copy(reader, writer):
    with contextlib.closing(writer):
        while data := await reader.read(1 << 16):
            writer.write(data)
            await writer.drain()
