/** In Base64. It has a module of its own, so that the package's element and calls share one copy. */
export const gzippedCore = GZIPPED_CORE;
