# shellcheck shell=bash
# Shared by the scripts beside it: the package lists, installing them, and configuring a build.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

system=$(
  # shellcheck source=/dev/null
  . /etc/os-release 2>/dev/null && echo "${ID:-}-${VERSION_ID:-}"
) || system=unknown

# Debian 12's unversioned Boost is 1.74, which has no Boost.Process v2.
boost=
[[ $system == debian-12 ]] && boost=1.81

build_packages=(g++ cmake ninja-build "libboost$boost-dev" "libboost-program-options$boost-dev" libcmark-gfm-dev
  libcmark-gfm-extensions-dev libcsv-dev libfmt-dev libicu-dev libminizip-dev libpugixml-dev libseccomp-dev
  libyaml-cpp-dev nettle-dev nlohmann-json3-dev zlib1g-dev)
test_packages=(curl patch libgtest-dev libgmock-dev librapidcheck-dev)
# Ubuntu has it only as a snap; the page's tests are then skipped.
[[ $system == debian-* ]] && test_packages+=(chromium)
toolchain_packages=(gcc default-jdk-headless python3 nodejs)
more_toolchain_packages=(pypy3 kotlin rustc golang-go mono-mcs libmono-system-numerics4.0-cil)
# Before version 22, clang-tidy searches the libraries' headers too, and takes three times as long.
lint_packages=(clang-format-16 clang-tidy-22 clang-22 shellcheck flake8 mypy git)
fuzz_packages=(clang-16 libclang-rt-16-dev)
slurm_packages=(slurm-wlm munge iproute2)
packaging_packages=(dpkg-dev file help2man)
chroot_packages=(debootstrap git)

# shellcheck disable=SC2034
sanitized_flags="-O1 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

say() { printf 'kaktus: %s\n' "$*" >&2; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages GROUP...: installs what is missing of these groups, each a GROUP_packages list above.
install_packages() {
  local wanted=() missing=() group package installed
  for group in "$@"; do
    case $group in
      build) wanted+=("${build_packages[@]}") ;;
      test) wanted+=("${test_packages[@]}") ;;
      toolchain) wanted+=("${toolchain_packages[@]}") ;;
      more-toolchain) wanted+=("${more_toolchain_packages[@]}") ;;
      lint) wanted+=("${lint_packages[@]}") ;;
      fuzz) wanted+=("${fuzz_packages[@]}") ;;
      slurm) wanted+=("${slurm_packages[@]}") ;;
      packaging) wanted+=("${packaging_packages[@]}") ;;
      chroot) wanted+=("${chroot_packages[@]}") ;;
    esac
  done
  if [[ $system != debian-* && $system != ubuntu-* ]]; then
    [[ -x $root/build/bin/kaktus ]] ||
      say "this is not Debian or Ubuntu; install your system's equivalents of: ${wanted[*]}"
    return
  fi
  installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed:$package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing the missing packages: ${missing[*]}"
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "there is no sudo here; as root, run: apt-get install ${missing[*]}"
    exit 3
  fi
  as_root apt-get update </dev/null >&2 || say "some package lists could not be updated; trying those at hand"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}" \
    </dev/null >&2 || exit 3
}

# configure FOLDER OPTION...: does nothing when FOLDER is already configured with these options.
configure() {
  local folder=$1 stamp=$1/configured-with
  shift
  [[ -f $folder/CMakeCache.txt && -f $stamp && $(<"$stamp") == "$root $*" ]] && return
  # A cache made by hand or in another place may name another generator or source folder.
  rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
  cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >&2 || exit 3
  echo "$root $*" >"$stamp"
}

# build_release: brings build/bin/kaktus up to date, in silence when it already is.
build_release() {
  # Someone else's checkout can still be run as it was built.
  [[ -x $root/build/bin/kaktus && ! -w $root/build ]] && return
  mkdir -p "$root/build"
  (
    flock 9
    configure "$root/build" -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
    if [[ -x $root/build/bin/kaktus ]]; then
      log=$(ninja -C "$root/build" 2>&1) || { echo "$log" >&2 && exit 3; }
    else
      say "building, once; this takes a minute or two"
      ninja -C "$root/build" -j "$(nproc)" >&2 || exit 3
    fi
  ) 9>"$root/build/.lock" </dev/null
}
