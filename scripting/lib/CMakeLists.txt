# The Ruby library, compiled to bytecode with its line numbers. load_order.txt lists its files.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS load_order.txt)
file(STRINGS load_order.txt files REGEX "\\.rb$")
# A name that begins with "./" is how a backtrace tells the library's lines from a game's.
list(TRANSFORM files PREPEND "./")
add_custom_command(
  OUTPUT library.c
  COMMAND "${MRBC}" -g -B wisp_library -o "${CMAKE_CURRENT_BINARY_DIR}/library.c" ${files}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS "${MRBC}" mruby_build load_order.txt ${files}
  COMMENT "Compiling the Ruby library"
  VERBATIM)
add_library(wisp_lib STATIC library.c)

# Each file of standard/on_demand is compiled by itself, and costs nothing until a game needs it.
file(GLOB parts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" standard/on_demand/*.rb)
foreach(file IN LISTS parts)
  cmake_path(GET file STEM name)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND "${MRBC}" -g -B wisp_part_${name} -o "${CMAKE_CURRENT_BINARY_DIR}/${name}.c" ./${file}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS "${MRBC}" mruby_build ${file}
    VERBATIM)
  target_sources(wisp_lib PRIVATE ${name}.c)
  string(APPEND look_ups "  extern const uint8_t wisp_part_${name}[];\n"
         "  if (strcmp(name, \"${name}\") == 0) return wisp_part_${name};\n")
endforeach()
file(CONFIGURE OUTPUT parts.c CONTENT [[
#include <stdint.h>
#include <string.h>
const uint8_t* wisp_find_part(const char* name) {
${look_ups}  return 0;
}
]])
target_sources(wisp_lib PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/parts.c")
