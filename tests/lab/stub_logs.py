"""Container logs on the stub node: files of timestamped lines, served as a kubelet serves them."""

import contextlib
import http.server
import os
import select
import sys
import urllib.parse
from datetime import UTC, datetime, timedelta


def log_file(home, namespace, pod, container, previous=False):
    return home.dir / "pod-logs" / namespace / pod / f"{container}{'.previous' if previous else ''}.log"


def stamped(text, at=None):
    """Text or bytes as a container runtime stores them: each line after the time at which it was printed."""
    data = text.encode() if isinstance(text, str) else text
    stamp = (at or datetime.now(UTC)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%f000Z").encode()
    lines = data.removesuffix(b"\n").split(b"\n") if data else []
    return b"".join(b"%s %s\n" % (stamp, line) for line in lines)


class LogHandler(http.server.BaseHTTPRequestHandler):
    """GET /containerLogs/NAMESPACE/POD/CONTAINER"""

    protocol_version = "HTTP/1.1"  # as with a kubelet, the API server need not shake hands for each log
    disable_nagle_algorithm = True

    def do_GET(self):
        url = urllib.parse.urlsplit(self.path)
        query = dict(urllib.parse.parse_qsl(url.query))
        path = self.find(url.path, previous=query.get("previous") == "true")
        if not path:
            self.answer(400, b"no log for this container")
            return
        room = int(query.get("limitBytes", sys.maxsize))
        with path.open("rb") as file, contextlib.suppress(OSError):  # the reader may hang up
            if query.get("follow") != "true":
                self.answer(200, b"".join(self.chunks(path, file, query))[:room])
                return
            self.answer(200, None)
            for chunk in self.chunks(path, file, query):
                room -= self.wfile.write(chunk[:room])
                if not room:
                    break

    def answer(self, status, body):
        """With no body, it is a stream that ends with the connection."""
        self.send_response(status)
        self.send_header("Content-Type", "text/plain")
        self.send_header(*(("Connection", "close") if body is None else ("Content-Length", len(body))))
        self.end_headers()
        self.wfile.write(body or b"")

    def find(self, url_path, previous):
        match url_path.split("/"):
            case ["", "containerLogs", *names] if len(names) == 3 and not {"", ".."} & set(names):
                path = log_file(self.server.home, *names, previous)
                return path if path.is_file() else None
        return None

    def chunks(self, path, file, query):
        since, timestamps = _since(query), query.get("timestamps") == "true"
        lines = _whole_lines(file)
        tail = int(query.get("tailLines", len(lines)))
        yield _render(lines[max(0, len(lines) - tail) :], since, timestamps)
        following = query.get("follow") == "true" and query.get("previous") != "true"
        while following:
            hung_up, _, _ = select.select([self.connection], [], [], 0.02)
            # A replaced file is a new container, and a kubelet ends the old one's stream.
            following = not hung_up and os.path.samestat(path.stat(), os.fstat(file.fileno()))
            yield _render(_whole_lines(file), since, timestamps)


def _since(query):
    if "sinceSeconds" in query:
        return datetime.now(UTC) - timedelta(seconds=int(query["sinceSeconds"]))
    return datetime.fromisoformat(query["sinceTime"]) if "sinceTime" in query else None


def _whole_lines(file):
    """A line that is still being written is left for the next read."""
    lines = file.readlines()
    if lines and not lines[-1].endswith(b"\n"):
        file.seek(-len(lines.pop()), os.SEEK_CUR)
    return lines


def _render(lines, since, timestamps):
    shown = []
    for line in lines:
        stamp, _, text = line.partition(b" ")
        if since is None or datetime.fromisoformat(stamp.decode()) >= since:
            shown.append(line if timestamps else text)
    return b"".join(shown)
