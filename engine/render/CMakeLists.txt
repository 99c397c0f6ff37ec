wisp_library(render USES core files input physics platform PRIVATE PkgConfig::FREETYPE PkgConfig::HARFBUZZ PkgConfig::FRIBIDI)
