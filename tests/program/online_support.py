"""A real server on the loopback, and its routes."""

import http.client
import json
import os
import re
import unittest.mock

from support import PATIENCE, ProgramTest


class ServerTest(ProgramTest):
    def setUp(self):
        super().setUp()
        private = {"XDG_STATE_HOME": str(self.folder / "state"), "no_proxy": "127.0.0.1"}
        environment = unittest.mock.patch.dict(os.environ, private)
        environment.start()
        self.addCleanup(environment.stop)
        self.port = 0

    def serve(self, **options):
        """Starts the server; a second time, on the same port and with the same games."""
        self.server = self.start("serve", "--port", str(self.port), "--data", "data", **options)
        line = self.server.stdout.readline().decode()
        self.assertIn("http://127.0.0.1:", line, line or self.server.stderr.read())
        self.url, self.port = re.search(r"(http://.*:(\d+)/)", line).groups()
        self.port = int(self.port)

    def kill_server(self):
        self.server.kill()
        self.server.wait()

    def send(self, method, path, body=None, token=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        if token:
            headers["Authorization"] = "Bearer " + token
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, body, {"Connection": "close", **headers})
        return connection.getresponse()

    def api(self, method, path, body=None, token=None, status=200, **headers):
        response = self.send(method, path, body, token, **headers)
        answer = json.load(response)
        self.assertEqual(response.status, status, answer)
        return answer

    def create(self, **body):
        made = self.api("POST", "/api/games", body, status=201)
        self.game, self.tokens = "/api/games/" + made["id"], {"X": made["token"]}
        self.link = f"{self.url}#friend={made['id']}"

    def join(self, **body):
        self.tokens["O"] = self.api("POST", self.game + "/join", body)["token"]

    def state(self):
        return self.api("GET", self.game)

    def move(self, mark, move, ply, status=200):
        body = {"move": move, "ply": ply}
        return self.api("POST", self.game + "/moves", body, self.tokens[mark], status)

    def ask(self, mark, what):
        return self.api("POST", f"{self.game}/{what}", token=self.tokens[mark])

    def listen(self, mark=None):
        stream = self.send("GET", self.game + "/events", token=self.tokens.get(mark))
        self.addCleanup(stream.close)
        self.assertEqual(stream.getheader("Content-Type"), "text/event-stream")
        return stream

    def event(self, stream):
        for line in stream:
            if line.startswith(b"data: "):
                return json.loads(line[6:])
        self.fail("The stream ended.")
