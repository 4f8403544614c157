// Firefox and WebKit, which Playwright cannot drive as Debian builds them. Each is given the same
// few functions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { onPath, until } from "./support.js";

export async function firefox() {
  const executablePath = onPath("firefox-esr") ?? onPath("firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  // In a process group of its own, so that the X server and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const close = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const address = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await until(() => send("status", undefined, "GET").catch(() => false));
    session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    close();
    throw error;
  }
  const move = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    drag(from, to) {
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const mouse = { type: "pointer", id: "mouse", actions: [move(from), down, move(to), up] };
      return send(`${session}/actions`, { actions: [mouse] });
    },
    close: () => send(session, undefined, "DELETE").finally(close),
  };
}
