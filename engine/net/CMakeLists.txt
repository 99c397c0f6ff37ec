wisp_library(net USES core PRIVATE Boost::headers Threads::Threads)
# Beast is all templates, and a game's few messages do not need them optimised.
target_compile_options(wisp_net PRIVATE -O1 -g0)
