wisp_library(files USES core PRIVATE PkgConfig::STB)
