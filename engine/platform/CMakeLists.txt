wisp_library(platform USES core input PUBLIC glad PRIVATE PkgConfig::SDL2)
