// From a web host, the page can go on a home screen and play offline. From a disk or in a frame
// it cannot, so there it does not ask for the files.

const canInstall = () => location.protocol.startsWith("http") && window.top === window;

/** For a file that not everybody needs, and that the service worker therefore does not fetch. */
export function keepOffline(address: string): void {
  if (!canInstall()) return;
  const kept = window.caches?.open(`tictactoe ${new URL(".", location.href)}`);
  kept
    ?.then(async (cache) => {
      const response = await fetch(address);
      if (response.ok) await cache.put(address.replace(/\?.*/, ""), response);
    })
    .catch(() => {});
}

export function offerInstallation(): void {
  if (!canInstall()) return;
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The host may have only the two files. Then all works but this.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}
