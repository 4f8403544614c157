// Tells the linker what web/src/wasm.ts will provide. This code itself is never used.
mergeInto(LibraryManager.library, { has_simd: function () {} });
