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
