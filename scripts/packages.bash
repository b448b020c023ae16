# Sourced by the other scripts. `need PACKAGE...` installs whichever of those Debian packages are missing.
# shellcheck shell=bash disable=SC2034 # The lists are for the scripts that source this one.

BUILD_PACKAGES=(gcc g++ libc6-dev cmake ninja-build libyaml-dev librecast-dev libassimp-dev libzstd-dev libcivetweb-dev
    zlib1g-dev)
TEST_PACKAGES=("${BUILD_PACKAGES[@]}" libcmocka-dev libenet-dev)
# CI installs these. The tests compare rays with Embree wherever it is found, and clang-tidy reads them too.
LINT_PACKAGES=("${TEST_PACKAGES[@]}" libembree-dev clang-format clang-tidy shellcheck nodejs npm)
DEB_PACKAGES=(dpkg-dev file)
# These are for Debian's own Python, which may not be the first on PATH.
PYTHON_PACKAGES=(python3-cffi python3-pycparser python3-distributed python3-pytest)
PYTHON=${PYTHON:-/usr/bin/python3}
# From conda-forge, since Debian has no ruff and an old mypy.
PYTHON_LINTERS=(ruff=0.16.9 mypy=2.3.0 python=3.11)
LUA_TYPE_CHECKER=lua-language-server=3.17.1
LOVE_PACKAGES=(love xvfb xauth libgl1-mesa-dri)
# From conda-forge, for C#'s analysers and its other runtime.
DOTNET_VERSION=10.0.401

has_command() {
    command -v "$1" >/dev/null
}

has_header() {
    local compiler
    read -ra compiler <<<"${CC:-cc} ${CFLAGS:-}"
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${compiler[@]}" -E - >/dev/null 2>&1
}

has_module() {
    "$PYTHON" -c "import importlib.util, sys; sys.exit(not importlib.util.find_spec('$1'))" 2>/dev/null
}

# Looks for what a package provides, and not for the package, so that a copy from anywhere will do.
has_package() {
    case $1 in
    gcc) has_command cc ;;
    g++) has_command c++ ;;
    abigail-tools) has_command abidw ;;
    dpkg-dev) has_command dpkg-shlibdeps ;;
    ninja-build) has_command ninja ;;
    mono-mcs) has_command mcs && has_command mono ;;
    nodejs) has_command node ;;
    libc6-dev) has_header stdio.h ;;
    libassimp-dev) has_header assimp/cimport.h ;;
    libcivetweb-dev) has_header civetweb.h ;;
    libclang-rt-dev) compgen -G "$(clang -print-runtime-dir 2>/dev/null)/libclang_rt.fuzzer*" >/dev/null ;;
    libcmocka-dev) has_header cmocka.h ;;
    libembree-dev) has_header embree3/rtcore.h ;;
    libenet-dev) has_header enet/enet.h ;;
    librecast-dev) has_header recastnavigation/Recast.h || has_header Recast.h ;;
    libyaml-dev) has_header yaml.h ;;
    libzstd-dev) has_header zstd.h ;;
    zlib1g-dev) has_header zlib.h ;;
    gcc-aarch64-linux-gnu) has_command aarch64-linux-gnu-gcc ;;
    gcc-mingw-w64-x86-64-win32) has_command x86_64-w64-mingw32-gcc ;;
    python3-*) has_module "${1#python3-}" ;;
    qemu-user) has_command qemu-aarch64 ;;
    lua-check) has_command luacheck ;;
    xvfb) has_command xvfb-run ;;
    libgl1-mesa-dri) dpkg --status "$1" >/dev/null 2>&1 ;;
    llvm) has_command llvm-ar ;;
    libc6-dev-arm64-cross | libclang-rt-dev-wasm32 | wasi-libc | wine64) dpkg --status "$1" >/dev/null 2>&1 ;;
    *) has_command "$1" ;;
    esac
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        printf '%s\n' "$output" >&2
        return 1
    fi
}

need() {
    local package missing=()
    for package in "$@"; do
        has_package "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    if ! has_command apt-get || ! has_command "${apt[0]}"; then
        echo "Install these, then run this again (the names are Debian's): ${missing[*]}" >&2
        exit 1
    fi

    echo "Installing ${missing[*]}" >&2
    # One broken source fails the update, though the packages may well come from another.
    quietly "${apt[@]}" update || true
    quietly "${apt[@]}" install --yes --no-install-recommends --no-upgrade "${missing[@]}" || exit 1
}

# `need_from_conda "COMMAND..." PACKAGE...` puts the commands on PATH, unless all are there.
need_from_conda() {
    local commands
    read -ra commands <<<"$1"
    shift
    local versions=$*
    local prefix=$PWD/build/linters/${versions//[ =]/-}
    PATH=$PATH:$prefix/bin
    hash "${commands[@]}" 2>/dev/null || install_from_conda "$prefix" "$@"
}

install_from_conda() {
    local prefix=$1
    shift
    local versions=$*
    if ! has_command micromamba; then
        echo "Install micromamba, or else these, then run this again: $versions" >&2
        exit 1
    fi
    echo "Installing $versions" >&2
    quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" || exit 1
}

need_python_linters() {
    need_from_conda "ruff mypy" "${PYTHON_LINTERS[@]}"
}

# Sets DOTNET_ROOT, unless it already names a folder with that SDK.
need_dotnet() {
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    [[ -d ${DOTNET_ROOT:-}/sdk/$DOTNET_VERSION ]] && return

    local prefix=$PWD/build/linters/dotnet-sdk-$DOTNET_VERSION
    export DOTNET_ROOT=$prefix/lib/dotnet
    [[ -d $DOTNET_ROOT/sdk/$DOTNET_VERSION ]] || install_from_conda "$prefix" "dotnet-sdk=$DOTNET_VERSION"
}
