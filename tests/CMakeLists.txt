find_package(Catch2 REQUIRED)

add_library(test_support STATIC support/main.cpp support/scratch_folder.cpp)
target_link_libraries(test_support PUBLIC wisp_options Catch2::Catch2)
# Tests spend their time in the engine, so optimising them would only slow the build.
target_compile_options(test_support PUBLIC -O0)
target_compile_definitions(test_support PUBLIC "WISP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# One executable for each folder of tests/engine, which mirrors engine/.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/engine" engine/*)
foreach(name IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS engine/${name}/*.cpp)
  if(sources AND TARGET wisp_${name})
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support wisp_${name})
    add_test(NAME engine/${name} COMMAND ${name}_tests)
  endif()
endforeach()

# The interpreter and whole runtimes, from C++.
file(GLOB sources CONFIGURE_DEPENDS scripting/*.cpp)
if(sources)
  add_executable(scripting_tests ${sources})
  target_link_libraries(scripting_tests PRIVATE test_support wisp_runtime)
  add_test(NAME scripting COMMAND scripting_tests)
  add_test(NAME soak/trips/long COMMAND scripting_tests "[trips]")
  set_tests_properties(soak/trips/long PROPERTIES LABELS long)
  # Mesa's drawing threads let go of pictures at moments of their own, which would look like a leak.
  set_tests_properties(scripting soak/trips/long PROPERTIES ENVIRONMENT LP_NUM_THREADS=0)
endif()

# Each game under random input. The replay is played by the real executable.
add_executable(soak soak/soak.cpp)
target_link_libraries(soak PRIVATE wisp_runtime)
target_compile_options(soak PRIVATE -O0)
target_compile_definitions(soak PRIVATE "WISP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
file(GLOB games CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/games" "${PROJECT_SOURCE_DIR}/games/*/game.rb")
list(TRANSFORM games REPLACE "/game.rb$" "")
foreach(game IN LISTS games)
  add_test(NAME soak/${game} COMMAND soak $<TARGET_FILE:wisp> "${PROJECT_SOURCE_DIR}/games/${game}" 3000 1)
  add_test(NAME soak/${game}/long COMMAND soak $<TARGET_FILE:wisp> "${PROJECT_SOURCE_DIR}/games/${game}" 100000 2)
  set_tests_properties(soak/${game}/long PROPERTIES LABELS long)
endforeach()

if(WISP_SANITIZE)
  add_executable(fuzzer fuzz/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE wisp_runtime)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT EXCLUDE_FROM_ALL fuzz/fuzzer.cpp) # so that lint knows how it is compiled
  target_link_libraries(fuzzer PRIVATE wisp_runtime)
endif()
target_compile_definitions(fuzzer PRIVATE "WISP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# Ruby tests: one entry for each file of tests/ruby, and for each game, app and example that has tests.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ruby/*_test.rb ruby/*/*_test.rb)
file(GLOB game_tests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/games/*/tests"
     "${PROJECT_SOURCE_DIR}/docs/examples/*/tests" "${PROJECT_SOURCE_DIR}/scripting/templates/*/tests"
     "${PROJECT_SOURCE_DIR}/scripting/apps/*/tests")
list(TRANSFORM game_tests REPLACE "/tests$" "")
foreach(suite IN LISTS suites game_tests)
  add_test(NAME ${suite} COMMAND wisp test ${suite} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()
configure_file(ruby/format_1/store.db format_1/store.db COPYONLY)
add_test(NAME tests/ruby/format_1 COMMAND wisp test tests/ruby/format_1 --data-dir "${CMAKE_CURRENT_BINARY_DIR}/format_1"
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
add_test(NAME tests/ruby/misuse/long COMMAND wisp test tests/ruby/misuse --long WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(tests/ruby/misuse/long PROPERTIES LABELS long TIMEOUT 3600)
list(FILTER game_tests INCLUDE REGEX "^games/|/editor$")
foreach(game IN LISTS game_tests)
  add_test(NAME ${game}/long COMMAND wisp test ${game} --long WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${game}/long PROPERTIES LABELS long TIMEOUT 7200)
endforeach()

# The executable itself, and the docs, from CRuby.
add_library(failing_disk MODULE support/failing_disk.cpp)
target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})
find_program(RUBY_PROGRAM ruby REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" cli/*_test.rb)
foreach(script IN LISTS scripts)
  add_test(NAME ${script} COMMAND "${RUBY_PROGRAM}" ${script} $<TARGET_FILE:wisp> WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()
set_tests_properties(tests/cli/clean_root_test.rb PROPERTIES LABELS long TIMEOUT 1800)
add_test(NAME docs/reference COMMAND "${RUBY_PROGRAM}" docs/tools/reference.rb $<TARGET_FILE:wisp> --check
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# The same expressions under CRuby, which the build of mruby needs anyway, and under Wisp.
find_program(CRUBY ruby REQUIRED)
add_test(NAME tests/ruby/cruby COMMAND "${CRUBY}" "${CMAKE_CURRENT_SOURCE_DIR}/ruby/cruby/compare.rb" $<TARGET_FILE:wisp>)
set_tests_properties(tests/ruby/cruby PROPERTIES TIMEOUT 120)
