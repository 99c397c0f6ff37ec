wisp_library(physics USES core PRIVATE box2d::box2d)
