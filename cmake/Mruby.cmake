# mruby, patched and built from its source release when something first needs it.
#   mruby    the target to link: headers, library and the defines that it was built with
#   MRBC     the path of its bytecode compiler; a custom command that runs it DEPENDS on "${MRBC}" and mruby_build

if(NOT "$ENV{WISP_CACHE_DIR}" STREQUAL "")
  set(wisp_cache "$ENV{WISP_CACHE_DIR}")
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(wisp_cache "$ENV{XDG_CACHE_HOME}/wisp")
else()
  set(wisp_cache "$ENV{HOME}/.cache/wisp")
endif()
cmake_path(ABSOLUTE_PATH wisp_cache BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")

# The key covers all that goes into the library. It is in the include path too, so a new key rebuilds every user.
set(mruby_recipe "${CMAKE_CURRENT_LIST_DIR}/mruby")
file(GLOB_RECURSE mruby_inputs CONFIGURE_DEPENDS "${mruby_recipe}/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${mruby_inputs})
set(mruby_key "${CMAKE_SYSTEM_PROCESSOR} ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
string(APPEND mruby_key " ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}${mruby_flags}")
foreach(input IN LISTS mruby_inputs)
  file(SHA256 "${input}" input_hash)
  string(SHA256 mruby_key "${mruby_key} ${input_hash}")
endforeach()
string(SUBSTRING "${mruby_key}" 0 16 mruby_key)

set(mruby_dir "${PROJECT_BINARY_DIR}/mruby/${mruby_key}")
set(MRBC "${mruby_dir}/mrbc")
set(mruby_command "${CMAKE_COMMAND}" "-DCACHE_DIR=${wisp_cache}" "-DCC=${CMAKE_C_COMPILER}${mruby_flags}"
                  "-DCXX=${CMAKE_CXX_COMPILER}${mruby_flags}")
add_custom_command(
  OUTPUT "${mruby_dir}/libmruby.a" "${MRBC}"
  COMMAND ${mruby_command} "-DKEY=${mruby_key}" "-DOUTPUT=${mruby_dir}" -P "${mruby_recipe}/build.cmake"
  COMMENT "Preparing mruby"
  USES_TERMINAL VERBATIM)
add_custom_target(mruby_build DEPENDS "${mruby_dir}/libmruby.a" "${MRBC}")

file(STRINGS "${mruby_recipe}/defines.txt" mruby_defines)
file(MAKE_DIRECTORY "${mruby_dir}/include")
add_library(mruby INTERFACE)
add_dependencies(mruby mruby_build)
target_include_directories(mruby SYSTEM INTERFACE "${mruby_dir}/include")
target_compile_definitions(mruby INTERFACE ${mruby_defines})
target_link_libraries(mruby INTERFACE "${mruby_dir}/libmruby.a" m)

if(WISP_TESTS)
  enable_testing()
  add_test(NAME mruby/own_suite
           COMMAND ${mruby_command} "-DTEST_DIR=${PROJECT_BINARY_DIR}/mruby/tests" -P "${mruby_recipe}/build.cmake")
  set_tests_properties(mruby/own_suite PROPERTIES LABELS long PROCESSORS 2)
endif()
