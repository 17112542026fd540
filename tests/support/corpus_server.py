"""A loopback stand-in for the server that holds DEBISS-Arg."""

import threading
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from app.gold import debiss
from tests.support.drift import write_versions

HANG = object()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body = self.server.files.get(self.path)
        if body is HANG:
            self.server.hanging.set()
            self.server.closing.wait()
        elif body is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving(monkeypatch, files):
    """`files` holds the bytes by URL path; None answers 404, and HANG never answers."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.files, server.asked = files, []
        server.hanging, server.closing = threading.Event(), threading.Event()
        monkeypatch.setenv("TRIBUNA_DEBISS_SERVER", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
            thread.join()


def small_corpus(monkeypatch, folder):
    """Pins a corpus of one small debate, and returns its files for `serving`."""
    manifest, files = {"repository": "makers/data"}, {}
    for part, path in zip(("corpus", "earlier"), write_versions(folder), strict=True):
        data = files[f"/makers/data/{part}/{path.name}"] = path.read_bytes()
        manifest[part] = {"commit": part, "sha256": {path.name: sha256(data).hexdigest()}}
    monkeypatch.setattr(debiss, "_manifest", lambda: manifest)
    return files
