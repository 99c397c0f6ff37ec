wisp_library(core PUBLIC fmt::fmt)
