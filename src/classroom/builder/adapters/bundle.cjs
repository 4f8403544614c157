// Builds a React or Vite project with esbuild: node bundle.cjs PAGE. None of the project's own
// scripts runs. It leaves tictactoe-bundle.html beside the page.
const fs = require("node:fs");
const path = require("node:path");

const nodePaths = process.env.NODE_PATH.split(":");
const page = process.argv[2];
const folder = path.dirname(page);
const root =
  fs.existsSync(path.join(folder, "src")) || !fs.existsSync(path.join(folder, "../src"))
    ? folder
    : path.dirname(folder);
const standIn = fs.readFileSync(path.join(__dirname, "components.cjs"), "utf8");
const manifestPath = path.join(root, "package.json");
const manifest = fs.existsSync(manifestPath) ? fs.readFileSync(manifestPath, "utf8") : "";
const lacked = new Set();
let lacksStyles = false;

function need(name, packageName) {
  try {
    return require.resolve(name, { paths: [root] });
  } catch {
    console.log(`lacks ${packageName}`);
    process.exit(1);
  }
}

const isStyle = /\.(s?css|sass|less)$|^tailwindcss|^@fontsource/;
const isAsset = /\.(svg|png|jpe?g|gif|webp|avif|ico|mp3|wav|ogg|ttf|otf|woff2?)$/i;

async function orStandIn(build, name, kind, resolveDir) {
  const places = [[name, resolveDir]];
  if (!manifest.includes(`"${name}"`)) places.push([`./src/${name}`, root]);
  for (const [wanted, from] of places) {
    const found = await build.resolve(wanted, { kind, resolveDir: from, pluginData: true });
    if (found.errors.length === 0) return found;
  }
  lacked.add(name);
  return { path: name, namespace: "stand-in" };
}

// The game needs no picture, sound or style sheet in order to be played.
const forgiving = {
  name: "forgiving",
  setup(build) {
    const asText = (contents, loader) => ({ contents, loader, resolveDir: root });
    build.onResolve({ filter: /.*/ }, ({ path: name, kind, resolveDir, pluginData }) => {
      if (kind === "url-token" || name.startsWith("http")) return { external: true };
      const file = path.resolve(name.startsWith("/") ? root : resolveDir, `./${name}`);
      if (isAsset.test(name)) return { path: file, namespace: "asset" };
      if (name === "web-vitals") return { path: name, namespace: "asset" };
      if (name.startsWith("/") && fs.existsSync(file)) return { path: file };
      if (name.startsWith("@/"))
        return build.resolve(`./src${name.slice(1)}`, { kind, resolveDir: root });
      if (name.startsWith("react-dom")) need("react-dom", "react-dom");
      if (!isStyle.test(name) && kind !== "import-rule") {
        return pluginData || name.startsWith(".") ? null : orStandIn(build, name, kind, resolveDir);
      }
      if (/\.module\.\w+$/.test(name) && kind !== "import-rule")
        return { path: file, namespace: "classes" };
      if (name.endsWith(".css") && fs.existsSync(file)) return { path: file };
      lacksStyles = true;
      return { path: name, namespace: "nothing" };
    });
    build.onLoad({ filter: /.*/, namespace: "stand-in" }, () => asText(standIn, "js"));
    build.onLoad({ filter: /.*/, namespace: "nothing" }, () => asText("", "css"));
    build.onLoad({ filter: /.*/, namespace: "asset" }, ({ path: file }) =>
      asText(`export default ${JSON.stringify(`file://${file}`)}`, "js"),
    );
    // Each class of a CSS module keeps its name.
    build.onLoad({ filter: /.*/, namespace: "classes" }, ({ path: file }) => {
      const css = file.endsWith(".css") ? fs.readFileSync(file, "utf8") : "";
      lacksStyles ||= !css;
      return asText(
        `document.head.appendChild(document.createElement("style")).textContent = ${JSON.stringify(css)};
         export default new Proxy({}, { get: (_, name) => name });`,
        "js",
      );
    });
    build.onLoad({ filter: /\.css$/, namespace: "file" }, ({ path: file }) => {
      lacksStyles ||= fs.readFileSync(file, "utf8").includes("@tailwind");
    });
  },
};

async function main() {
  const esbuild = require(need("esbuild", "esbuild"));
  const entries = [];
  const html = fs
    .readFileSync(page, "utf8")
    .replaceAll("%PUBLIC_URL%", ".")
    .replace(/<script[^>]*src=["']?(?!http)([^"'\s>]+)[^>]*>\s*<\/script>/g, (_, source) => {
      if (fs.existsSync(path.join(folder, source))) entries.push(path.join(folder, source));
      return "";
    });
  if (entries.length === 0) entries.push(path.join(root, "src/index"));
  const imports = entries.map(
    (entry) => `import ${JSON.stringify(`./${path.relative(root, entry)}`)};`,
  );
  await esbuild.build({
    stdin: { contents: imports.join("\n"), resolveDir: root },
    outfile: path.join(folder, "tictactoe-bundle.js"),
    bundle: true,
    minify: true,
    jsx: "automatic",
    loader: { ".js": "jsx" },
    define: {
      "process.env.NODE_ENV": '"production"',
      "process.env": "{}",
      "import.meta.env": "{}",
    },
    target: "esnext",
    absWorkingDir: root,
    nodePaths,
    plugins: [forgiving],
    logLevel: "silent",
  });
  // page.js notices a style sheet that does not come.
  const sheets = ["tictactoe-bundle.css", ...(lacksStyles ? ["https://its.style.sheets/"] : [])];
  const links = sheets.map((sheet) => `<link rel="stylesheet" href="${sheet}">`).join("");
  fs.writeFileSync(
    path.join(folder, "tictactoe-bundle.html"),
    `${html}${links}<script>tictactoeBundle = { lacks: ${JSON.stringify([...lacked])} }</script>` +
      `<script src="tictactoe-bundle.js" charset="utf-8"></script>`,
  );
}

main().catch((failure) => {
  for (const { location, text } of failure.errors ?? [{ text: failure.message }]) {
    console.log(`${location ? `${location.file}:${location.line}: ` : ""}error: ${text}`);
  }
  process.exitCode = 1;
});
