wisp_library(scene USES core render world)
