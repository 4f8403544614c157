// build.js fills these in.
/** The core's WebAssembly, in Base64. */
declare const ENGINE: string;
declare const ENGINE_WORKER: string;
/** JSON: each language's plural rule and messages, by its code. */
declare const COACH_LANGUAGES: string;
