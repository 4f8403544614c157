# For development, where every file is built several times over.
set(standard <algorithm> <array> <atomic> <chrono> <filesystem> <functional> <map> <memory> <mutex>
             <optional> <span> <string> <variant> <vector>)
target_precompile_headers(tictactoe PRIVATE ${standard})
foreach(target tictactoe_terminal tictactoe_classroom_parts tictactoe_online_parts)
  target_precompile_headers(${target} PRIVATE ${standard} <nlohmann/json.hpp>)
endforeach()
target_precompile_headers(unit_tests PRIVATE ${standard} <gmock/gmock.h>)
