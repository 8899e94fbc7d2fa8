"""A loopback proxy for a local S3 server, which records requests, enforces a prefix policy and injects faults."""

import http.client
import re
import socket
import struct
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit
from xml.etree import ElementTree

ERROR_STATUSES = {"AccessDenied": 403, "InvalidObjectState": 403, "InternalError": 500, "SlowDown": 503}
_OPERATIONS = {"GET": "GetObject", "HEAD": "HeadObject", "PUT": "PutObject", "DELETE": "DeleteObject"}


@dataclass
class Request:
    operation: str
    keys: list[str]
    """The keys that the request addresses, or the prefix of a listing."""
    region: str | None
    """The region that the request was signed for."""
    is_allowed: bool = True
    response_bytes: int = 0


@dataclass
class Fault:
    kind: str
    """A key of `ERROR_STATUSES`, `reset` (not forwarded), `lose_response` (forwarded) or `truncate` (half the body)."""
    operations: tuple[str, ...]
    key_pattern: str
    remaining_count: float


class S3Proxy(ThreadingHTTPServer):
    """Allows what an IAM policy on `PREFIX*` does: object requests, and listings with a matching `s3:prefix`."""

    request_queue_size = 128

    def __init__(self, upstream_port):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream_port, self.url = upstream_port, f"http://127.0.0.1:{self.server_port}"
        self.allowed_prefix, self.requests, self._faults, self._lock = "", [], [], threading.Lock()

    def inject_fault(self, kind, *operations, key_pattern="", count=float("inf")):
        """Fail the next `count` requests of `operations` whose key matches `key_pattern`."""
        self._faults.append(Fault(kind, operations, key_pattern, count))

    def list_requests(self, operation, key_pattern=""):
        return [request for request in self.requests if _is_match(request, [operation], key_pattern)]

    def list_denied_requests(self):
        return [request for request in self.requests if not request.is_allowed]

    def select_fault(self, request):
        """Record `request`, and return the kind of fault to respond with, if any."""
        with self._lock:
            self.requests.append(request)
            request.is_allowed = all(key.startswith(self.allowed_prefix) for key in request.keys)
            if not request.is_allowed:
                return "AccessDenied"
            for fault in self._faults:
                if fault.remaining_count and _is_match(request, fault.operations, fault.key_pattern):
                    fault.remaining_count -= 1
                    return fault.kind
        return None


def _is_match(request, operations, key_pattern):
    return request.operation in operations and any(re.search(key_pattern, key) for key in request.keys)


def _parse_request(method, target, headers, body):
    url = urlsplit(target)
    query, key = parse_qs(url.query, keep_blank_values=True), unquote(url.path[1:].partition("/")[2])
    scope = re.search(r"/\d{8}/([^/]+)/s3/", headers.get("Authorization", ""))
    region = scope and scope[1]
    if key:
        return Request(_OPERATIONS.get(method, "MultipartUpload"), [key], region)
    if "delete" in query:
        keys = [element.text for element in ElementTree.fromstring(body).iterfind(".//{*}Key")]
        return Request("DeleteObject", keys, region)
    if method == "GET":
        return Request("ListObjects", query.get("prefix", [""]), region)
    return Request(f"{method.title()}Bucket", [""], region)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle_request(self):
        body = self._read_body()
        request = _parse_request(self.command, self.path, self.headers, body)
        fault = self.server.select_fault(request)
        if fault == "lose_response":
            self._forward_request(body)
        if fault in ("reset", "lose_response"):
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
            self.close_connection = True
            return
        if fault in ERROR_STATUSES:
            content = f"<Error><Code>{fault}</Code><Message>Injected.</Message></Error>".encode()
            status, headers = ERROR_STATUSES[fault], {"Content-Length": len(content)}
        else:
            status, headers, content = self._forward_request(body)
        if fault == "truncate":
            content, self.close_connection = content[: len(content) // 2], True
        request.response_bytes = len(content)
        self.send_response_only(status)
        for name, value in headers.items():
            if name.lower() != "connection":
                self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = handle_request  # noqa: N815

    def _read_body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)

    def _forward_request(self, body):
        hop_headers = ("expect", "transfer-encoding")
        headers = {name: value for name, value in self.headers.items() if name.lower() not in hop_headers}
        connection = http.client.HTTPConnection("127.0.0.1", self.server.upstream_port)
        try:
            connection.request(self.command, self.path, body, headers)
            response = connection.getresponse()
            return response.status, dict(response.getheaders()), response.read()
        finally:
            connection.close()
