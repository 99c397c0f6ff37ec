file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(wisp_runtime STATIC ${sources})
target_link_libraries(wisp_runtime PUBLIC wisp_bindings wisp_platform PRIVATE wisp_lib pugixml::pugixml)
set_source_files_properties(installation.cpp PROPERTIES COMPILE_DEFINITIONS "WISP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
set_source_files_properties(runtime_live.cpp PROPERTIES COMPILE_DEFINITIONS "WISP_VERSION=\"${PROJECT_VERSION}\"")

add_executable(wisp main.cpp)
target_link_libraries(wisp PRIVATE wisp_runtime CLI11::CLI11)
target_compile_definitions(wisp PRIVATE "WISP_VERSION=\"${PROJECT_VERSION}\"")
target_compile_options(wisp PRIVATE -O0) # CLI11 is slow to optimise, and runs once
set_target_properties(wisp PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
