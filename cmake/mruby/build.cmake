# Fetches, patches and builds mruby. cmake/Mruby.cmake runs this script at build time, with CACHE_DIR, CC, CXX and
#   KEY and OUTPUT    to copy include/, libmruby.a and mrbc to OUTPUT, from the cache if they are there, or
#   TEST_DIR          to run mruby's own tests on the patched source.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/fetch.cmake")

function(unpack_and_patch folder)
  find_program(PATCH patch REQUIRED)
  fetch_mruby("${CACHE_DIR}" "$ENV{WISP_MRUBY_TARBALL}" archive)
  file(REMOVE_RECURSE "${folder}")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${folder}")
  file(COPY "${CMAKE_CURRENT_LIST_DIR}/" DESTINATION "${folder}/wisp")
  file(GLOB patches "${folder}/wisp/*.patch")
  foreach(patch IN LISTS patches)
    execute_process(COMMAND "${PATCH}" -p1 --quiet --batch --fuzz=0 --input "${patch}"
                    WORKING_DIRECTORY "${folder}/mruby-${version}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
endfunction()

function(rake folder task)
  find_program(RAKE rake REQUIRED)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  set(ENV{MRUBY_CONFIG} "${folder}/wisp/build_config.rb")
  set(ENV{CC} "${CC}")
  set(ENV{CXX} "${CXX}")
  foreach(name IN ITEMS LD LDFLAGS MRUBY_BUILD_DIR INSTALL_DIR)
    unset(ENV{${name}})
  endforeach()
  execute_process(COMMAND "${RAKE}" --multitask --jobs ${cores} ${task}
                  WORKING_DIRECTORY "${folder}/mruby-${version}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

if(TEST_DIR)
  set(ENV{WISP_MRUBY_TESTS} 1)
  unpack_and_patch("${TEST_DIR}")
  rake("${TEST_DIR}" test)
  return()
endif()

set(entry "${CACHE_DIR}/mruby-${KEY}")
file(LOCK "${entry}.lock" TIMEOUT 0 RESULT_VARIABLE busy)
if(busy)
  message(STATUS "Waiting for another build of mruby")
  file(LOCK "${entry}.lock")
endif()

# The entry appears in one rename, so an interrupted build leaves nothing that looks finished.
if(NOT EXISTS "${entry}")
  set(work "${entry}.partial")
  set(source "${work}/mruby-${version}")
  unpack_and_patch("${work}")
  message(STATUS "Building mruby ${version}, once: about a minute")
  rake("${work}" all)
  file(COPY "${source}/include" "${source}/build/host/include" "${source}/mrbgems/mruby-time/include"
            "${source}/build/host/lib/libmruby.a" "${source}/build/compiler/bin/mrbc" "${source}/LICENSE"
       DESTINATION "${work}/result")
  file(RENAME "${work}/result" "${entry}")
  file(REMOVE_RECURSE "${work}")
endif()

file(COPY "${entry}/" DESTINATION "${OUTPUT}")
file(TOUCH "${OUTPUT}/libmruby.a" "${OUTPUT}/mrbc")
