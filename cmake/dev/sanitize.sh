# shellcheck shell=bash disable=SC2154
# Part of ./dev, which sets `root` and `build`: the commands sanitize and fuzz, which share one build.

enter_sanitized_build() {
  require_packages "${build_packages[@]}" "${test_library_packages[@]}" "${sanitizer_packages[@]}"
  build=$build/sanitize
  # Checked calls take more stack, and the limit on recursion is the same.
  ulimit -s 65536
  # Clang 14 guesses where a driver's thread-local data lies, and now and then crashes in its search for leaks.
  export ASAN_OPTIONS=allocator_may_return_null=1:handle_abort=1:intercept_tls_get_addr=0
  export UBSAN_OPTIONS=print_stacktrace=1
  export LSAN_OPTIONS="suppressions='$root/tests/fuzz/leaks_in_drivers.txt':print_suppressions=0"
  configure -DWISP_TESTS=ON -DWISP_SANITIZE=ON -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
}

# The tests that hand the engine the most unfit calls and files, and need no executable but wisp.
quick_tests='^tests/ruby/misuse/.*_test|^tests/cli/(mutations|sandbox)_test'

sanitize() {
  enter_sanitized_build
  if [[ ${1:-} == --quick ]]; then
    compile --target wisp
    run_ctest --tests-regex "$quick_tests" "${@:2}"
  else
    run_tests "$@"
  fi
}

fuzz() {
  enter_sanitized_build
  compile --target wisp fuzzer
  ruby "$root/tests/fuzz/fuzz.rb" "$build" "$@"
}
