// build.js fills these in.
declare const PACKED_CORE: string;
declare const CORE_SIZE: number;
declare const UNPACKER: string;
/** Where the code of the core's vector functions starts and ends. */
declare const SIMD_CODE: [number, number][];
declare const WORKER_SOURCE: string;
declare const STYLES: string;
declare const SITE_FILES: string[];
