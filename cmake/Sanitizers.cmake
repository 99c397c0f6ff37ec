# -DWISP_SANITIZE=ON, with Clang: the build behind `./dev sanitize` and `./dev fuzz`. A fault in memory, undefined
# behaviour or an index out of range stops the process with a report.
option(WISP_SANITIZE "Build with AddressSanitizer, UndefinedBehaviorSanitizer and the fuzzers" OFF)
set(mruby_flags "")
if(NOT WISP_SANITIZE)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "WISP_SANITIZE needs Clang, for libFuzzer. `./dev sanitize` sets it up.")
endif()

# The counters tell libFuzzer which input reached new code, and cost the tests little.
set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table)
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -fno-omit-frame-pointer")
target_compile_options(wisp_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all ${coverage})
target_compile_options(wisp_options INTERFACE -fno-sanitize=function) # Clang 14 cannot compile it into a coroutine
target_compile_definitions(wisp_options INTERFACE _GLIBCXX_ASSERTIONS WISP_SANITIZE)
target_link_options(wisp_options INTERFACE -fsanitize=address,undefined)
# mruby relies on what its compilers do with overflow and null offsets, so only its use of memory is checked.
set(mruby_flags " -fsanitize=address -gline-tables-only ${coverage}")

# CI has little time for this build, and most of it would go to reading headers and to Beast's templates.
function(wisp_shorten_build)
  target_compile_options(wisp_net PRIVATE -O0)
  foreach(name IN ITEMS physics render world)
    target_precompile_headers(wisp_${name} PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <optional> <span>
                              <unordered_map> <variant> <vector> [["engine/core/error.hpp"]] [["engine/core/geometry.hpp"]])
  endforeach()
  foreach(name IN ITEMS bindings runtime)
    target_precompile_headers(wisp_${name} PRIVATE [["scripting/bindings/binding.hpp"]] [["scripting/bindings/host.hpp"]])
  endforeach()
endfunction()
cmake_language(DEFER CALL wisp_shorten_build)
