wisp_library(bus USES core)
