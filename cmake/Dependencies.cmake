# The libraries that come from the distribution. `./dev` installs them.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(box2d REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(SDL2_MIXER REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET freetype2)
pkg_check_modules(HARFBUZZ REQUIRED IMPORTED_TARGET harfbuzz)
pkg_check_modules(FRIBIDI REQUIRED IMPORTED_TARGET fribidi)
pkg_check_modules(ONIGURUMA REQUIRED IMPORTED_TARGET oniguruma>=6.9.8)
# It has a regcomp of its own, with other flags. Unless libc comes first, Mesa and the sound drivers are given that one.
# A plain -lc will not do, since g++ moves it to the end.
get_target_property(oniguruma_libraries PkgConfig::ONIGURUMA INTERFACE_LINK_LIBRARIES)
set_target_properties(PkgConfig::ONIGURUMA PROPERTIES INTERFACE_LINK_LIBRARIES "-Wl,-lc;${oniguruma_libraries}")
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

include(Glad)
include(Mruby)
