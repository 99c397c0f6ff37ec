wisp_library(world USES core grid formats physics render)
