# Sourced by ./dev. Finds or makes the place where Opwright is built, and defines `inside`,
# which runs a command there.
#
#   native  the host's own packages, where it has KSyntaxHighlighting for Qt 6
#   root    a Debian 13 build root in the user's cache folder, entered with bubblewrap
#   host    the host's older Qt 6, without highlighting (./dev --host)

build_packages=(g++ cmake ninja-build ccache git qt6-base-dev qt6-charts-dev qt6-svg-dev
    qt6-qpa-plugins qt6-tools-dev qt6-l10n-tools qt6-translations-l10n nlohmann-json3-dev
    libcli11-dev libfmt-dev libexpected-dev libutfcpp-dev libxxhash-dev fonts-dejavu-core
    fonts-wqy-microhei)
debian13_packages=(libkf6syntaxhighlighting-dev qt6-svg-plugins qt6-wayland mold clang clang-format
    clang-tidy libclang-rt-dev dpkg-dev file pre-commit)

cache=${XDG_CACHE_HOME:-$HOME/.cache}/opwright
root=$cache/debian13
export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache}

say() { echo "dev: $*" >&2; }
die() { say "$*"; exit 2; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        command -v sudo >/dev/null || die "this step needs root, and there is no sudo: $*"
        sudo "$@"
    fi
}

# install_packages REASON PACKAGE...
install_packages() {
    local reason=$1 package missing=()
    shift
    command -v dpkg-query >/dev/null ||
        die "no apt here. Install the equivalents of these, then use 'cmake --preset release': $*"
    for package; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}: $reason"
    as_root apt-get update -qq || say "some package lists are out of date; going on"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2
}

make_root() {
    local packages
    packages=$(IFS=,; echo "${build_packages[*]},${debian13_packages[*]}")
    [[ $(cat "$root/.packages" 2>/dev/null) == "$packages" ]] && return
    install_packages "to make a Debian 13 build root" mmdebstrap debian-archive-keyring
    say "this system has no KSyntaxHighlighting for Qt 6: making a Debian 13 build root in $root"
    say "it takes 1.5 GB and a few minutes, once"
    as_root rm -rf --one-file-system "$root"
    as_root mmdebstrap --variant=apt --skip=output/dev --include="$packages" trixie "$root" >&2 ||
        die "could not make the build root; './dev --host ...' builds without it"
    as_root chown -hR "$(id -u):$(id -g)" "$root"
    echo "$packages" >"$root/.packages"
}

choose_route() {
    if [[ -f $root/.packages ]] || ! command -v apt-cache >/dev/null; then
        echo root
        return
    fi
    # A new system has no package lists yet.
    apt-cache show qt6-base-dev >/dev/null 2>&1 || as_root apt-get update -qq >&2 || true
    apt-cache show libkf6syntaxhighlighting-dev >/dev/null 2>&1 && echo native || echo root
}

prepare_environment() {
    mkdir -p "$cache" "$CCACHE_DIR"
    [[ -n $route ]] || route=$(choose_route)
    case $route in
    host) install_packages "to build Opwright" "${build_packages[@]}" ;;
    native) install_packages "to build Opwright" "${build_packages[@]}" "${debian13_packages[@]}" ;;
    root)
        install_packages "to enter the build root, and to compile operators' tiling code" bubblewrap g++
        make_root
        ;;
    esac
}

inside() {
    if [[ $route != root ]]; then
        "$@"
        return
    fi
    local data=()
    [[ -z ${OPWRIGHT_SHARED_DATA:-} ]] || data=(--ro-bind "$OPWRIGHT_SHARED_DATA"{,})
    bwrap --bind "$root" / --dev /dev --proc /proc --bind /tmp /tmp --die-with-parent \
        --bind "$project" "$project" --bind "$CCACHE_DIR" "$CCACHE_DIR" --chdir "$PWD" \
        --setenv PATH /usr/bin:/usr/sbin --setenv LC_ALL C.UTF-8 --unsetenv TMPDIR \
        "${data[@]}" "$@"
}

# publish BUILD_DIR NAME: makes build/bin/NAME run that build's program on the host.
publish() {
    local program=$1/bin/$2 target=$project/build/bin/$2
    mkdir -p "$project/build/bin"
    rm -f "$target"
    if [[ $route != root || $(inside ldd "$program" 2>&1) != *"=>"* ]]; then
        ln -sr "$program" "$target"
        return
    fi
    install -C "$project"/packaging/{launch,fonts.conf} "$root"
    printf '#!/usr/bin/env bash\nexec %q %q "$@"\n' "$root/launch" "$program" >"$target"
    chmod +x "$target"
}
