wisp_library(store USES core files PRIVATE SQLite::SQLite3 ZLIB::ZLIB)
