# shellcheck shell=bash disable=SC2154
# Part of ./dev, which sets `root` and `build`: the commands lint and format.

# Sorts the files under the paths, or all the project's, into a list for each language, and enters the root.
collect_files() {
  local path file paths=()
  for path in "$@"; do
    [[ -e $path ]] || stop "there is no file or folder \"$path\""
    file=$(readlink -f -- "$path")
    [[ $file/ == "$root"/* ]] || stop "\"$path\" is outside the project"
    paths+=(".${file#"$root"}")
  done
  cd "$root" || exit

  cpp_files=() ruby_files=() shell_files=() python_files=()
  while IFS= read -r -d '' file; do
    file=${file#./}
    case $file in
      *.cpp | *.hpp | *.c | *.h | *.cc) cpp_files+=("$file") ;;
      *.rb | *.rake) ruby_files+=("$file") ;;
      *.py) python_files+=("$file") ;;
      *.sh) shell_files+=("$file") ;;
      *)
        [[ -x $file ]] || continue
        case $(head -n 1 -- "$file" | tr -d '\0') in
          '#!'*ruby) ruby_files+=("$file") ;;
          '#!'*sh) shell_files+=("$file") ;;
        esac
        ;;
    esac
  done < <(find "${paths[@]:-.}" -type d \( -name .git -o -path ./.cache -o -path ./shared -o -path ./build \
    -o -exec test -e '{}/CMakeCache.txt' \; \) -prune -o -type f -print0 | sort -zu)
}

# check NAME COUNT_OF_FILES COMMAND...
# A failure is only noted, so that one run shows every problem.
check() {
  local name=$1 count=$2
  shift 2
  ((count > 0)) || return 0
  say "$name"
  "$@" || failed_checks+=("$name")
}

lint() {
  collect_files "$@"
  require_packages "${build_packages[@]}" "${test_library_packages[@]}" "${format_packages[@]}" "${lint_packages[@]}"
  if ((${#cpp_files[@]} > 0)); then
    # clang-tidy needs the compiler's options and the generated headers.
    configure -DWISP_TESTS=ON
    compile --target glad
    if printf '%s\n' "${cpp_files[@]}" | grep -v '^\(tests/\)\?engine/' >/dev/null; then compile --target mruby_build; fi
  fi

  failed_checks=()
  (($# > 0)) || check "lint's own tests" 1 ruby tests/lint/self_check.rb
  check layers ${#cpp_files[@]} ruby tests/lint/layers.rb "${cpp_files[@]}"
  check clang-format ${#cpp_files[@]} clang-format --dry-run --Werror "${cpp_files[@]}"
  check shellcheck ${#shell_files[@]} shellcheck --external-sources "${shell_files[@]}"
  check rubocop ${#ruby_files[@]} rubocop --force-exclusion --format simple "${ruby_files[@]}"
  check flake8 ${#python_files[@]} flake8 --max-line-length 120 "${python_files[@]}"
  check mypy ${#python_files[@]} mypy --strict --no-error-summary --cache-dir /dev/null "${python_files[@]}"
  check clang-tidy ${#cpp_files[@]} ruby tests/lint/clang_tidy.rb "$build" "${cpp_files[@]}"
  ((${#failed_checks[@]} == 0)) || stop "lint failed: ${failed_checks[*]} (./dev format mends what is only layout)"
  say "Lint found nothing"
}

format() {
  collect_files "$@"
  require_packages "${format_packages[@]}"
  ((${#cpp_files[@]} == 0)) || clang-format -i "${cpp_files[@]}"
  # Only the layout: RuboCop's other corrections may use Ruby that mruby lacks.
  ((${#ruby_files[@]} == 0)) || rubocop --force-exclusion --fix-layout --format quiet "${ruby_files[@]}"
}
