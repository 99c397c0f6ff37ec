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
