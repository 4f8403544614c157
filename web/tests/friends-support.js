// A real server, nginx, and a line that can be cut. All listen on the loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath, until } from "./support.js";

function folderFor(test) {
  const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts the native program, with a state folder of its own. */
export function run(test, ...words) {
  const env = { ...process.env, XDG_STATE_HOME: folderFor(test), no_proxy: "127.0.0.1" };
  const child = spawn(join(process.env.BUILD, "tictactoe"), words, { env });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      said += text;
    });
  }
  test.after(() => child.kill("SIGKILL"));
  return {
    type: (line) => child.stdin.write(`${line}\n`),
    async says(pattern) {
      await until(() => pattern.test(said)).catch(() => assert.match(said, pattern));
      return said.match(pattern)[0];
    },
    async kill() {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

export async function startServer(test) {
  const data = folderFor(test);
  const server = {
    port: 0,
    async start() {
      const program = run(test, "serve", "--port", `${server.port}`, "--data", data);
      server.url = await program.says(/http:\S+\//);
      server.port = Number(new URL(server.url).port);
      server.kill = program.kill;
    },
    moves: async (link) =>
      (await (await fetch(`${server.url}api/games/${link.split("=")[1]}`)).json()).moves,
  };
  await server.start();
  return server;
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** A way to the server. It can be cut, and it can lose the answers to what is sent. */
export async function startLine(test, server) {
  const sockets = new Set();
  const line = { isCut: false, losesAnswers: false };
  const relay = createServer((near) => {
    if (line.isCut) return near.destroy();
    const far = connect(server.port, "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
    }
    near.pipe(far);
    far.on("data", (data) => line.losesAnswers || near.write(data));
  });
  line.url = `http://127.0.0.1:${await listening(relay)}/`;
  line.cut = () => {
    Object.assign(line, { isCut: true, losesAnswers: false });
    for (const socket of sockets) socket.destroy();
  };
  test.after(() => [line.cut(), relay.close()]);
  return line;
}

/** nginx, with the very lines that the manual gives. Returns the page's address. */
export async function startNginx(test, server) {
  const manual = readFileSync(new URL("../../docs/friends.md", import.meta.url), "utf8");
  const location = manual.match(/```nginx\n(.*?)```/s)[1].replace("8033", server.port);
  const probe = createServer();
  const port = await listening(probe);
  await once(probe.close(), "close");
  const folder = folderFor(test);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; error_log stderr; events {}
    http { access_log off; ${paths.map((path) => `${path}_temp_path ${path};`).join(" ")}
      server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  const flags = ["-e", "stderr", "-p", folder, "-c", "nginx.conf"];
  const nginx = spawn(onPath("nginx") ?? "/usr/sbin/nginx", flags, { stdio: "ignore" });
  test.after(() => nginx.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}/play/`;
  await until(() => fetch(url).catch(() => false));
  return url;
}
