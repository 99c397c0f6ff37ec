# `cmake --install`, and the .deb that `cpack` makes of it. The executable finds its files in ../share/wisp, which is
# laid out like the checkout, so the installed tree can be moved.

set(wisp_share share/wisp)
set(wisp_extras "${CMAKE_CURRENT_LIST_DIR}/install")

# The licences of the code inside the executable, which `wisp pack` passes on.
set(wisp_licences "${PROJECT_BINARY_DIR}/licences")
configure_file(LICENSE "${wisp_licences}/wisp.txt" COPYONLY)
foreach(package IN ITEMS libcli11-dev nlohmann-json3-dev python3-glad)
  if(EXISTS "/usr/share/doc/${package}/copyright")
    configure_file("/usr/share/doc/${package}/copyright" "${wisp_licences}/built-in/${package}.txt" COPYONLY)
  endif()
endforeach()
add_custom_target(wisp_licences
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${mruby_dir}/LICENSE" "${wisp_licences}/mruby.txt"
  COMMENT "Gathering licences" VERBATIM)
add_dependencies(wisp_licences mruby_build)
add_dependencies(wisp wisp_licences)

install(TARGETS wisp DESTINATION bin)
install(DIRECTORY assets games "${wisp_licences}" DESTINATION ${wisp_share} PATTERN ".*" EXCLUDE)
install(DIRECTORY docs DESTINATION ${wisp_share} PATTERN tools EXCLUDE)
install(FILES README.md DESTINATION ${wisp_share})
install(DIRECTORY scripting/apps DESTINATION ${wisp_share}/scripting PATTERN tests EXCLUDE)
install(DIRECTORY scripting/stubs scripting/templates DESTINATION ${wisp_share}/scripting OPTIONAL)
install(FILES "${wisp_extras}/wisp.desktop" DESTINATION share/applications)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/128x128/apps RENAME wisp.png)

# What Debian expects beside a program: its copyright, and a compressed manual page and list of changes.
set(CPACK_PACKAGE_CONTACT "The Wisp authors <wisp@example.org>" CACHE STRING "The maintainer of the .deb")
string(TIMESTAMP wisp_date "%a, %d %b %Y 00:00:00 +0000" UTC)
foreach(page IN ITEMS wisp.1 changelog)
  configure_file("${wisp_extras}/${page}.in" install/${page} @ONLY)
  execute_process(COMMAND gzip -9nkf "${PROJECT_BINARY_DIR}/install/${page}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(READ LICENSE wisp_licence)
configure_file("${wisp_extras}/copyright.in" install/copyright @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/install/copyright" "${PROJECT_BINARY_DIR}/install/changelog.gz"
        DESTINATION share/doc/wisp)
install(FILES "${PROJECT_BINARY_DIR}/install/wisp.1.gz" DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wisp)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D game engine for games written in Ruby")
set(CPACK_PACKAGE_DESCRIPTION "Wisp plays, tests and packs 2D games that are written in Ruby. It has scenes,
widgets, tilemaps, physics, lights and sound, and comes with a launcher,
templates for new projects, examples and whole games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens OpenGL as it runs, so the linker's list does not show it. Tests draw through EGL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libegl1, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled")
include(CPack)
