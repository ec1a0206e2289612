#!/usr/bin/env bash
# Builds and runs the project beside this file in one of the ways to depend on onnxwright.
#
#   check.sh installed BUILD [CMAKE_OPTION...]   from `cmake --install`, then from a moved prefix
#   check.sh archive BUILD [CMAKE_OPTION...]     from an archive that CPack makes
#   check.sh fetched [CMAKE_OPTION...]           through FetchContent, without ONNX Runtime
#
# It works in a temporary folder, or in $ONNXWRIGHT_SCRATCH, where a fetched build stays for reuse.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
kept=${ONNXWRIGHT_SCRATCH:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "check.sh: $*" >&2
  exit 1
}

# Builds a copy of the project under the folder $1, with the CMake options that follow, and runs it.
run_tour() {
  local folder=$1
  shift
  mkdir -p "$folder/source" "$scratch/models"
  cp -p "$here"/{CMakeLists.txt,*.cpp} "$folder/source"
  cmake -S "$folder/source" -B "$folder/build" -G Ninja --log-level=WARNING \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON "$@"
  cmake --build "$folder/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  rm -f "$scratch"/models/*
  "$folder/build/api_tour" "$scratch/models"
  "$folder/build/bridge" "$scratch/models/first_model.onnx"
}

# Runs the tour against the prefix $1, then that prefix's command on its models, with no environment.
use_prefix() {
  local prefix=$1 model
  shift
  run_tour "$(mktemp -d -p "$scratch")" "-Donnxwright_ROOT=$prefix" "$@"
  for model in "$scratch"/models/*.onnx; do
    env -i "ASAN_OPTIONS=${ASAN_OPTIONS:-}" "$prefix/bin/onnxwright" check "$model"
  done
  # The build tree is still there, and must not be what made this work.
  if env -i "$(type -P ldd)" "$prefix/bin/onnxwright" | grep libonnxwright | grep -vF "$prefix/"; then
    fail "the command loads those from outside $prefix"
  fi
}

installed() {
  cmake --install "$1" --prefix "$scratch/first" >/dev/null
  use_prefix "$scratch/first" "${@:2}"
  mv "$scratch/first" "$scratch/moved prefix"
  use_prefix "$scratch/moved prefix" "${@:2}"
}

archive() {
  cpack --config "$1/CPackConfig.cmake" -B "$scratch/packed"
  mkdir "$scratch/unpacked"
  tar -xf "$scratch"/packed/onnxwright-*.tar.gz -C "$scratch/unpacked"
  use_prefix "$scratch"/unpacked/onnxwright-* "${@:2}"
}

# Commits the checkout as it is now, with what is not yet committed there, to the repository $1.
publish() {
  local git=(git "--git-dir=$1" -c user.name=test -c user.email=test@example.com)
  git init --quiet --bare --initial-branch=main "$1"
  "${git[@]}" "--work-tree=$here/../.." add --all
  "${git[@]}" "--work-tree=$here/../.." commit --quiet --allow-empty --no-gpg-sign --message=Snapshot
}

fetched() {
  local folder=${kept:-$scratch/fetched}
  local options=(-DCMAKE_DISABLE_FIND_PACKAGE_onnxruntime=ON -DWITHOUT_SESSION=ON "$@")
  publish "$folder/onnxwright.git"
  run_tour "$folder" "-DREPOSITORY=file://$folder/onnxwright.git" "${options[@]}" \
    -DONNXWRIGHT_COMMAND=ON -DONNXWRIGHT_INSTALL=ON
  local build=$folder/build/_deps/onnxwright-build
  [[ ! -e $build/tests && ! -e $build/samples && $(ls "$build/bin") == onnxwright ]] ||
    fail "FetchContent built more than was asked for"
  installed "$build" "${options[@]}"
}

case ${1:-} in
  installed | archive | fetched) "$@" ;;
  *) fail "usage: check.sh installed|archive|fetched ..." ;;
esac
