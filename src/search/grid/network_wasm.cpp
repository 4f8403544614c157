// The network's loops in WebAssembly SIMD. Only this file is compiled with it, so that a browser
// without SIMD can run the rest.
#ifdef __wasm_simd128__

#include "search/grid/network_loops.hpp"

namespace ttt::net {

#define TTT_EXPORTED(name) extern "C" __attribute__((export_name(#name))) void name
TTT_GRID_LOOPS(TTT_EXPORTED, simd_grid)

}  // namespace ttt::net

#endif
