"""Serves the pad to its own page only: on loopback, or on a chosen address under a secret path."""

import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from inspect import signature
from ipaddress import ip_address
from pathlib import PurePath

import msgspec

from hwrec.errors import HwrecError, OptionError
from hwrec.export.record import Record, encode_json
from hwrec.pad.pad import Pad

LOOPBACK = "127.0.0.1"
MAX_BODY_BYTES = 8 * 2**20  # several dense pages
TOKEN_BYTES = 12  # beyond guessing, and short enough to type on a tablet

_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_ASSETS = {file.name: file for file in (files("hwrec.pad") / "static").iterdir()}
_ACTIONS: dict[str, Callable[..., Record]] = {
    "glance": Pad.glance,
    "recognize": Pad.recognize,
    "recognize-as": Pad.recognize_as,
    "open": Pad.open_file,
    "samples": Pad.keep,
    "list-samples": Pad.list_samples,
    "remove-sample": Pad.remove_sample,
    "train": Pad.train,
    "stop-training": Pad.stop_training,
    "use-grammar": Pad.use_grammar,
}
_REQUESTS = {
    name: msgspec.defstruct(
        "Request",
        [
            (field.name, field.annotation, msgspec.NODEFAULT if field.default is field.empty else field.default)
            for field in list(signature(action).parameters.values())[1:]
        ],
    )
    for name, action in _ACTIONS.items()
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def one_address(host: str) -> tuple[socket.AddressFamily, str]:
    """The numeric address of `host`. One that stands for all of them could not be printed for a tablet to open."""
    family, _, _, _, (address, *_) = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)[0]
    if ip_address(address).is_unspecified:
        raise OptionError(f"--host {host} is every network. Give this computer's address on the one that you mean")
    return family, str(address)


class PadServer(ThreadingHTTPServer):
    def __init__(self, pad: Pad, port: int, host: str | None = None) -> None:
        self.address_family, address = one_address(LOOPBACK if host is None else host)
        self.pad = pad
        super().__init__((address, port), _Handler)
        self.root = "/" if host is None else f"/{secrets.token_hex(TOKEN_BYTES)}/"
        self.url = f"http://{f'[{address}]' if ':' in address else address}:{self.server_port}{self.root}"

    def admits(self, host: str | None, path: str) -> bool:
        if self.root != "/":
            return secrets.compare_digest(path[: len(self.root)].encode(), self.root.encode())
        # Any other name has been pointed at loopback by someone else's page.
        return host in {f"{name}:{self.server_port}" for name in (LOOPBACK, "localhost")}

    def server_close(self) -> None:
        super().server_close()
        self.pad.stop_training()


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
        name = self._name() or "index.html"
        if not self._is_from_own_page(needs_origin=False):
            self._refuse(HTTPStatus.FORBIDDEN, "open the whole address that hwrec pad printed")
        elif name == "settings":
            self._send_json(HTTPStatus.OK, self.server.pad.settings())
        elif name in _ASSETS and (kind := _KINDS.get(PurePath(name).suffix)):
            self._send(HTTPStatus.OK, kind, _ASSETS[name].read_bytes())
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "no such page")

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not self._is_from_own_page(needs_origin=True):
            self._refuse(HTTPStatus.FORBIDDEN, "only the pad's own page may post here")
        elif self._name() not in _ACTIONS:
            self._refuse(HTTPStatus.NOT_FOUND, "no such action")
        elif not length.isdecimal():
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "the request states no length")
        elif float(length) > MAX_BODY_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too much ink; save it and clear the pad")
        else:
            self._act(self._name(), self.rfile.read(int(length)))

    def _act(self, name: str, body: bytes) -> None:
        try:
            request = msgspec.json.decode(body, type=_REQUESTS[name])
            answer = _ACTIONS[name](self.server.pad, **msgspec.structs.asdict(request))
        except (ValueError, RecursionError, HwrecError) as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, cause)
        else:
            self._send_json(HTTPStatus.OK, answer)

    def _name(self) -> str:
        return self.path.partition("?")[0].removeprefix(self.server.root)

    def _is_from_own_page(self, needs_origin: bool) -> bool:
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        is_own = origin == f"http://{host}" or (origin is None and not needs_origin)
        return is_own and self.server.admits(host, self.path)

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
