# wisp_library(<name> [USES <folder>...] [PUBLIC <library>...] [PRIVATE <library>...])
# Makes the current folder the target wisp_<name>. USES names the lower layers that it includes.
function(wisp_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM ARG_USES PREPEND wisp_)
  add_library(wisp_${name} STATIC ${sources})
  target_link_libraries(wisp_${name} PUBLIC wisp_options ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()
