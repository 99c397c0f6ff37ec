# Each folder is one library. docs/architecture.md gives their layers.
file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(library IN LISTS libraries)
  cmake_path(GET library PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
