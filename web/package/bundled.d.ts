// build.js fills these in.
declare const ENGINE_WORKER: string;
/** JSON: each language's plural rule and messages, by its code. */
declare const COACH_LANGUAGES: string;
