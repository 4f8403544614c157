#pragma once

// Emscripten exports the functions that are marked as used.
#define EXPORTED __attribute__((used))
