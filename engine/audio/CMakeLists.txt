wisp_library(audio USES core files PRIVATE PkgConfig::SDL2 PkgConfig::SDL2_MIXER Threads::Threads)
