"""Serves the pad on loopback, to its own page only."""

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files

import msgspec

from hwrec.errors import HwrecError
from hwrec.export.record import Record, encode_json
from hwrec.pad.pad import Pad, Writing

LOOPBACK = "127.0.0.1"
MAX_BODY_BYTES = 8 * 2**20  # several dense pages

_ASSETS = {
    "/": ("index.html", "text/html"),
    "/pad.css": ("pad.css", "text/css"),
    **{f"/{name}.js": (f"{name}.js", "text/javascript") for name in ("pad", "surface", "panels")},
}
_ACTIONS = {"/recognize": Pad.recognize, "/samples": Pad.keep}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class PadServer(ThreadingHTTPServer):
    def __init__(self, pad: Pad, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.pad = pad
        self.url = f"http://{LOOPBACK}:{self.server_port}/"
        # Any other name has been pointed at loopback by someone else's page.
        self.hosts = {f"{name}:{self.server_port}" for name in (LOOPBACK, "localhost")}


class _Handler(BaseHTTPRequestHandler):
    server: PadServer
    disable_nagle_algorithm = True
    timeout = 30  # seconds, for a request that stalls

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed or reloaded
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the terminal quiet."""

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if not self._is_from_own_page(needs_origin=False):
            self._refuse(HTTPStatus.FORBIDDEN, f"open the pad at {self.server.url}")
        elif path == "/settings":
            self._send_json(HTTPStatus.OK, self.server.pad.settings())
        elif path in _ASSETS:
            name, kind = _ASSETS[path]
            self._send(HTTPStatus.OK, kind, (files("hwrec.pad") / "static" / name).read_bytes())
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "no such page")

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not self._is_from_own_page(needs_origin=True):
            self._refuse(HTTPStatus.FORBIDDEN, "only the pad's own page may post here")
        elif self.path not in _ACTIONS:
            self._refuse(HTTPStatus.NOT_FOUND, "no such action")
        elif not length.isdecimal():
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "the request states no length")
        elif float(length) > MAX_BODY_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too much ink; save it and clear the pad")
        else:
            self._act(self.rfile.read(int(length)))

    def _act(self, body: bytes) -> None:
        try:
            answer = _ACTIONS[self.path](self.server.pad, msgspec.json.decode(body, type=Writing))
        except (ValueError, RecursionError, HwrecError) as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        except OSError as error:
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"{self.server.pad.samples}: {error.strerror}")
        else:
            self._send_json(HTTPStatus.OK, answer)

    def _is_from_own_page(self, needs_origin: bool) -> bool:
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        return host in self.server.hosts and (origin == f"http://{host}" or (origin is None and not needs_origin))

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self._send_json(status, {"error": cause})

    def _send_json(self, status: HTTPStatus, record: Record) -> None:
        self._send(status, "application/json", encode_json(record))

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        for name, value in {**_HEADERS, "Content-Type": f"{kind}; charset=utf-8", "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
