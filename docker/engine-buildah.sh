# shellcheck shell=sh disable=SC2154 # test-image.sh sets $work
# How test-image.sh builds and runs the image without an engine or a registry. The base image is
# made from Debian's packages, and the container from namespaces of its own.
container=

# Without overlayfs every layer is a whole copy, which is slow but works anywhere.
driver=vfs
if grep -qw overlay /proc/filesystems && [ "$(stat -fc %T "$work")" != overlayfs ]; then
    driver=overlay
fi

buildah() {
    command buildah --root "$work/storage" --runroot "$work/state" --storage-driver $driver "$@"
}

# As in Debian's own image, dpkg does not wait for the disk.
make_base() {
    mmdebstrap --quiet --variant=minbase --dpkgopt=force-unsafe-io trixie "$work/base.tar"
    base=$(buildah from scratch)
    buildah add --quiet "$base" "$work/base.tar" /
    buildah commit --quiet --rm "$base" "$(sed -n 's/^FROM \(.*\) AS build/\1/p' Dockerfile)"
}

# build NAME [FLAG]...: sets $image, and $root to its files.
build() {
    image=$1
    shift
    buildah build --pull-never --isolation chroot --network host --format docker --layers "$@" \
        -t "$image" . >"$work/build.log" 2>&1 || { tail -n 40 "$work/build.log" >&2 && exit 1; }
    root=$(buildah mount "$(buildah from --pull-never "$image")")
}

engine_build() {
    [ "$(id -u)" -eq 0 ] || { echo 'Start a Docker engine, or run this as root.' >&2 && exit 1; }
    make_base >/dev/null
    build hideseek
}

engine_build_judge() {
    build hideseek-judge -f docker/Dockerfile.judge
}

engine_export() {
    cp -a "$root/." "$1"
}

engine_configuration() {
    buildah inspect --type image "$image"
}

setting() {
    buildah inspect --type image --format "$1" "$image"
}

# Runs the image's own entry point, as its user and with its environment.
engine_start() {
    user=$(setting '{{.Docker.Config.User}}')
    variables=$(setting '{{range .Docker.Config.Env}}{{.}} {{end}}')
    entry=$(setting '{{range .Docker.Config.Entrypoint}}{{.}} {{end}}')
    unshare --pid --mount --net --kill-child sh -ec "
        ip link set lo up
        mount --bind -o ro '$root' '$root'
        exec env -i $variables $(command -v chroot) --userspec=$user '$root' $entry
    " >"$work/log" 2>&1 &
    container=$!
}

engine_log() {
    cat "$work/log"
}

server_pid() {
    tr -d ' ' <"/proc/$container/task/$container/children"
}

inside() {
    nsenter --target "$(server_pid)" --net "$@"
}

engine_curl() {
    path=$1
    shift
    inside curl "$@" "http://127.0.0.1:8080$path"
}

engine_run() {
    inside chroot --userspec="$user" "$root" /hideseek "$@"
}

engine_stop() {
    kill -TERM "$(server_pid)" && wait "$container" && container=
}

# engine_judge FOLDER ENTRYPOINT WORD...: as `docker run --network none -v FOLDER:/solutions:ro`
# would. An empty ENTRYPOINT stands for the image's own.
engine_judge() {
    folder=$1
    entrypoint=${2:-$(setting '{{range .Docker.Config.Entrypoint}}{{.}} {{end}}')}
    shift 2
    unshare --pid --mount --net --kill-child sh -ec "
        mount -t proc proc '$root/proc'
        mount --rbind /dev '$root/dev'
        mount --bind -o ro '$folder' '$root/solutions'
        exec env -i PATH=/usr/local/bin:/usr/bin $(setting '{{range .Docker.Config.Env}}{{.}} {{end}}') \
            $(command -v chroot) --userspec=$(setting '{{.Docker.Config.User}}') '$root' \
            env --chdir=$(setting '{{.Docker.Config.WorkingDir}}') \
            $entrypoint \"\$@\"
    " sh "$@"
}

engine_clean() {
    [ -z "$container" ] || kill -KILL "$container" 2>/dev/null || true
    buildah rm --all >/dev/null 2>&1 || true
    umount "$work/storage/overlay" 2>/dev/null || true
}
