wisp_library(input USES core PRIVATE ZLIB::ZLIB)
