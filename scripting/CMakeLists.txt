add_subdirectory(vm)
add_subdirectory(bindings)
add_subdirectory(lib)
add_subdirectory(runtime)
