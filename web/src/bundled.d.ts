// build.js fills these in.
declare const GZIPPED_CORE: string;
declare const WORKER_SOURCE: string;
declare const STYLES: string;
declare const SITE_FILES: string[];
declare const LANGUAGES_HASH: string;
/** What each language calls itself, by its code. */
declare const LANGUAGE_NAMES: Record<string, string>;
