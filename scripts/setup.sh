# shellcheck shell=sh
# The set-up that scripts/run, test, bundle and .ci/run share. They set $root, then source this file.

venv=${GDGUI_VENV:-${root:?}/.venv}
# shellcheck disable=SC2034 # The scripts that source this use it.
TEST_PACKAGES="xvfb xdotool x11-xkb-utils x11-xserver-utils libgl1-mesa-dri fonts-dejavu-core"

say() { printf 'gdgui: %s\n' "$*" >&2; }

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        "$name" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' 2>/dev/null && return
    done
    say "Python 3.11 or newer is needed, and none is on PATH."
    return 1
}

# apt_install PACKAGE...: installs those that are missing, on Debian and Ubuntu.
apt_install() {
    [ -f /etc/debian_version ] || return 0
    for package; do
        shift
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0
    say "installing missing system packages with apt, as root: $*"
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    apt="$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300"
    $apt update >&2 || true # One unreachable source need not stop the others.
    $apt install -y --no-install-recommends "$@" >&2
}

qt_packages() {
    "$(find_python)" -I -c 'import sys; sys.path.insert(0, sys.argv[1]); from gdgui.cli import linux
print(*linux.missing_packages(linux.PAINTING | linux.XCB | linux.WAYLAND))' "$root"
}

# A finished set-up leaves a stamp that holds what it was made from.
recipe() { echo "$root" && cat "$root/pyproject.toml"; }
is_ready() { [ -x "$venv/bin/python" ] && [ ! -e "$venv/unfinished" ] && recipe | cmp -s - "$venv/ready-$1"; }

# prepare JOB EXTRAS [SYSTEM PACKAGE...]: makes the virtual environment fit for the job, unless it is.
prepare() (
    job=$1 extras=$2
    shift 2
    is_ready "$job" && exit
    if command -v flock >/dev/null; then # A second script waits for the first.
        exec 9<"$root/scripts/setup.sh"
        flock 9 || true
        is_ready "$job" && exit
    fi
    python=$(find_python)
    "$python" -c 'import ensurepip' 2>/dev/null ||
        set -- "$@" "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"
    # shellcheck disable=SC2046 # Each word is a package.
    apt_install $(qt_packages) "$@" || say "those packages could not be installed; going on without them."
    # An interrupted pip can leave half a package that it takes for a whole one, so that case starts afresh.
    if [ -e "$venv/unfinished" ] || ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        say "creating a virtual environment in $venv"
        "$python" -m venv --clear "$venv" >&2
    fi
    say "installing the Python packages; this is done once"
    touch "$venv/unfinished"
    cd "$root" || exit
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable ".$extras" \
        ${GDGUI_PINS:+--constraint "$GDGUI_PINS"} >&2
    recipe | tee "$venv/ready-run" >"$venv/ready-$job" # Every job's set-up also serves scripts/run.
    rm "$venv/unfinished"
)

# PyInstaller needs objdump, and Python as a shared library, which Debian's own Python keeps in another package.
prepare_bundle() {
    library=$("$(find_python)" -c 'import sys; sys.base_prefix == "/usr" and print("libpython%d.%d" % sys.version_info[:2])')
    prepare bundle "[bundle]" binutils ${library:+"$library"}
}
