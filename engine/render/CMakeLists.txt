wisp_library(render USES core files input platform PRIVATE PkgConfig::FREETYPE PkgConfig::HARFBUZZ PkgConfig::FRIBIDI)
