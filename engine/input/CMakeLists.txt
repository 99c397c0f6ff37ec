wisp_library(input USES core)
