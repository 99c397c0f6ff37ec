cmake_minimum_required(VERSION 3.25)
project(Wisp VERSION 0.1.0 DESCRIPTION "A 2D game engine for games written in Ruby" LANGUAGES C CXX)

option(WISP_TESTS "Build the tests" ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Toolchain)
include(Sanitizers)
include(Dependencies)
include(Layers)

add_subdirectory(engine)
add_subdirectory(scripting)
include(Install)

if(WISP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
