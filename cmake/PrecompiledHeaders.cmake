# For development, where every file is built several times over.
set(standard <algorithm> <array> <atomic> <chrono> <filesystem> <functional> <map> <memory> <mutex>
             <optional> <span> <string> <variant> <vector>)
foreach(target tictactoe tictactoe_host)
  target_precompile_headers(${target} PRIVATE ${standard})
endforeach()
foreach(target tictactoe_commands tictactoe_online_parts)
  target_precompile_headers(${target} PRIVATE ${standard} <nlohmann/json.hpp>)
endforeach()
target_precompile_headers(unit_tests PRIVATE ${standard} <gmock/gmock.h>)
