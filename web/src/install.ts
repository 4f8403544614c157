// From a web host, the page can go on a home screen and play offline. From a disk or in a frame
// it cannot, so there it does not ask for the files.

export function offerInstallation(): void {
  if (!location.protocol.startsWith("http") || window.top !== window) return;
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The host may have only the two files. Then all works but this.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}
