# Finds mruby's source release. Part of build.cmake.

set(version 3.3.0)
set(sha256 53088367e3d7657eb722ddfacb938f74aed1f8538b3717fe0b6eb8f58402af65)
set(release_url "https://github.com/mruby/mruby/archive/refs/tags/${version}.tar.gz")

function(is_release file result)
  set(actual "")
  if(EXISTS "${file}")
    file(SHA256 "${file}" actual)
  endif()
  string(COMPARE EQUAL "${actual}" "${sha256}" same)
  set(${result} ${same} PARENT_SCOPE)
endfunction()

# Debian 13's source package holds the same archive. A private list and state leave the machine's apt as it is.
function(fetch_from_debian scratch destination)
  execute_process(COMMAND apt-get indextargets --format "$(REPO_URI)" "Label: Debian"
                  OUTPUT_VARIABLE mirrors ERROR_QUIET)
  string(REGEX MATCH "[^\n]+" mirror "${mirrors}")
  if(NOT mirror)
    return()
  endif()

  message(STATUS "Fetching mruby ${version} from ${mirror}")
  set(keyring /usr/share/keyrings/debian-archive-keyring.gpg)
  set(trust "")
  if(EXISTS "${keyring}")
    set(trust "[signed-by=${keyring}]")
  endif()
  file(MAKE_DIRECTORY "${scratch}/lists/partial" "${scratch}/cache" "${scratch}/parts")
  file(WRITE "${scratch}/sources.list" "deb-src ${trust} ${mirror} trixie main\n")
  # The machine's hooks would act on the machine's own folders.
  file(WRITE "${scratch}/apt.conf" "#clear APT::Update::Pre-Invoke;\n#clear APT::Update::Post-Invoke;\n"
                                   "#clear APT::Update::Post-Invoke-Success;\n")
  set(apt apt-get -q -c "${scratch}/apt.conf" -o Acquire::Retries=3
    -o "Dir::Etc::SourceList=${scratch}/sources.list" -o "Dir::Etc::SourceParts=${scratch}/parts"
    -o "Dir::State::Lists=${scratch}/lists" -o "Dir::Cache=${scratch}/cache")
  execute_process(COMMAND ${apt} update OUTPUT_VARIABLE update_log ERROR_VARIABLE update_log)
  execute_process(COMMAND ${apt} source --download-only mruby WORKING_DIRECTORY "${scratch}"
                  OUTPUT_VARIABLE source_log ERROR_VARIABLE source_log)
  if(EXISTS "${scratch}/mruby_${version}.orig.tar.gz")
    file(RENAME "${scratch}/mruby_${version}.orig.tar.gz" "${destination}")
  else()
    message(STATUS "apt did not deliver it:\n${update_log}${source_log}")
  endif()
endfunction()

# Sets `result` to the path of a verified archive: the user's, the cached one, or a fresh download.
function(fetch_mruby cache named result)
  if(named)
    is_release("${named}" good)
    if(NOT good)
      message(FATAL_ERROR "WISP_MRUBY_TARBALL is ${named}, which is missing or is not mruby ${version} "
                          "(SHA-256 ${sha256}).")
    endif()
    set(${result} "${named}" PARENT_SCOPE)
    return()
  endif()

  set(archive "${cache}/mruby-${version}.tar.gz")
  set(scratch "${cache}/download")
  file(LOCK "${archive}.lock" GUARD FUNCTION)
  is_release("${archive}" good)
  if(NOT good)
    file(REMOVE_RECURSE "${scratch}")
    fetch_from_debian("${scratch}" "${archive}")
    file(REMOVE_RECURSE "${scratch}")
    is_release("${archive}" good)
  endif()
  if(NOT good)
    message(STATUS "Fetching ${release_url}")
    file(DOWNLOAD "${release_url}" "${archive}" STATUS status INACTIVITY_TIMEOUT 60 TLS_VERIFY ON)
    is_release("${archive}" good)
  endif()
  if(NOT good)
    file(REMOVE "${archive}")
    message(FATAL_ERROR "Could not get mruby ${version} with SHA-256 ${sha256} (the download said: ${status}). "
                        "Get ${release_url} some other way, and set WISP_MRUBY_TARBALL to its path.")
  endif()
  set(${result} "${archive}" PARENT_SCOPE)
endfunction()
