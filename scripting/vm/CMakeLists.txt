wisp_library(vm USES core PUBLIC mruby PRIVATE Threads::Threads)
