wisp_library(grid USES core)

# At -O2, GCC does not vectorise their loops over whole grids.
set_source_files_properties(arithmetic.cpp heights.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
