# The OpenGL loader, generated offline by glad 2. Target: glad.

# The first python3 on PATH may be a private one that does not see the distribution's modules.
function(wisp_python_has_glad result candidate)
  execute_process(COMMAND "${candidate}" -c "import glad.generator" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(GLAD_PYTHON python3 HINTS /usr/bin VALIDATOR wisp_python_has_glad)
if(NOT GLAD_PYTHON)
  message(FATAL_ERROR "Wisp needs glad 2 to generate its OpenGL loader: install python3-glad, or `pip install glad2`.")
endif()

set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
  COMMAND "${GLAD_PYTHON}" -m glad --quiet --api gl:core=3.3 --extensions= --reproducible --out-path "${glad_dir}" c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
file(MAKE_DIRECTORY "${glad_dir}/include")
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
