wisp_library(grid USES core)
