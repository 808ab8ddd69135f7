#!/bin/sh
# Asks a toolchain where it lives: toolchain.sh FUNCTION COMMAND
#
# It runs in an empty folder with the user's variables, so that a version manager makes its usual
# choice. Its answer is lines of these forms:
#
#     missing COMMAND         it is not on PATH
#     tool PATH               what {tool} stands for in the language's row
#     first FOLDER            comes first on the PATH of a build
#     read PATH               a file or a folder that builds and runs may read
#     match PATTERN FOLDER    the same for only some files of a folder, which may hold other things
#     cache PATH              a folder that builds may share

# A build does not get these, so they must not change the answer.
unset CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX \
    PYTHONUSERBASE NODE_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVAC_OPTIONS GOFLAGS
export LC_ALL=C.UTF-8 CCACHE_DISABLE=1

say() {
    printf '%s %s\n' "$1" "$2"
}

readable() {
    for path; do say read "$path"; done
}

# matching FOLDER PATTERN...
matching() {
    folder=$1
    shift
    for pattern; do say "match $pattern" "$folder"; done
}

# The programs, and the shared libraries that they load. Those in /usr/bin load only the system's.
with_libraries() {
    readable "$@"
    for program; do
        case $program in /usr/bin/*) ;; *) ldd "$(readlink -f "$program")" ;; esac
    done 2>/dev/null | sed -n 's/^[^/]*\(.* => \)\{0,1\}\(\/.*\) (0x.*/read \2/p'
}

# Prints the compiler that a command leads to. GCC shows that by starting a program that names its
# parent. A wrapper stays if it names none, or one that cannot link without it, as on Nix.
compiler_behind() {
    found=$(command -v "$1")
    case $found in /usr/bin/*) echo "$found" && return ;; esac # whatever this starts is open anyway
    # shellcheck disable=SC2016 # for the shell that the compiler starts
    named=$("$1" -wrapper '/bin/sh,-c,readlink /proc/$PPID/exe' -E -x c /dev/null 2>/dev/null) ||
        "$1" --version >/dev/null || return 1
    if [ -x "$named" ] && [ "$named" != "$(readlink -f "$found")" ] &&
        echo 'int main() {}' | "$named" -x "$2" -o linked - 2>/dev/null; then
        found=$named
    fi
    rm -f linked
    printf '%s\n' "$found"
}

# The compiler's files, and those of the assembler and the linker that it starts. They are found by
# PATH, as Rust and Go find the compiler, so its folder goes before any version manager's.
c_compiler() {
    compiler=$(compiler_behind "$1" "$2") || return 1
    say first "${compiler%/*}"
    PATH=${compiler%/*}:$PATH
    with_libraries "$compiler" "$(command -v "$1")"
    readable "$("$compiler" -print-file-name=)"
    for name in as ld; do with_libraries "$(command -v "$("$compiler" -print-prog-name=$name)")"; done
    "$compiler" -v -E -x "$2" /dev/null 2>&1 | while IFS= read -r line; do
        case $line in
        COLLECT_GCC=*) readable "$(command -v "${line#*=}")" ;;
        COMPILER_PATH=*) (set -f && IFS=: && for path in ${line#*=}; do readable "$path"; done) ;;
        LIBRARY_PATH=*) (set -f && IFS=: && for path in ${line#*=}; do
            matching "$path" '*.so' '*.so.*' '*.[ao]' '*.spec'
        done) ;;
        ' /'*) readable "${line# }" ;; # a folder of headers
        esac
    done
}

ask_c() {
    c_compiler "$1" c && say tool "$compiler"
}

ask_cpp() {
    c_compiler "$1" c++ && say tool "$compiler"
}

# With -S, sys.path has only the standard library, and none of the projects that .pth files add.
ask_python() {
    "$1" -E -S -c '
import site, sys
library = sys.path[1:]
site.main()
print("tool", sys.executable)
own = [sys.executable, sys.prefix + "/pyvenv.cfg", site.getusersitepackages()]
for path in own + library + site.getsitepackages():
    print("read", path)
for pattern in "*.so", "*.so.*":
    for folder in "lib", "lib64", "bin":
        print("match", pattern, sys.base_prefix + "/" + folder)
'
}

# For JDK 8, java.home is the jre inside the JDK. A later one may share its lib and conf with other
# programs, as when it was unpacked into ~/.local.
ask_java() {
    said=$("$1" -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XshowSettings:properties -J-version 2>&1) ||
        { echo "$said" >&2 && return 1; }
    home=$(printf '%s\n' "$said" | sed -n 's/^ *java\.home = //p')
    jdk=$home
    [ -e "$jdk/bin/javac" ] || jdk=${home%/*}
    say tool "$jdk/bin"
    readable "$jdk/bin/javac" "$jdk/lib/tools.jar" "$jdk/lib/ct.sym"
    [ "$home" = "$jdk" ] || readable "$home/lib"
    for name in release lib/server lib/client lib/default lib/j9vm lib/jli lib/security conf/security \
        conf/management conf/jaxp.properties conf/logging.properties conf/net.properties; do
        readable "$home/$name"
    done
    matching "$home/lib" '*.so' modules jrt-fs.jar jvm.cfg jspawnhelper tzdb.dat classlist options.default
    with_libraries "$jdk/bin/java" "$home"/lib/server/libjvm.so "$home"/lib/*/server/libjvm.so
}

ask_node() {
    node=$("$1" -p process.execPath) || return 1
    say tool "$node"
    with_libraries "$node"
}

ask_rust() {
    root=$("$1" --print sysroot) || return 1
    say tool "$root/bin/rustc"
    readable "$root/lib/rustlib" "$root/lib64/rustlib"
    with_libraries "$root/bin/rustc"
    c_compiler cc c
}

ask_go() {
    root=$("$1" env GOROOT) || return 1
    say tool "$root/bin/go"
    for name in bin/go pkg src go.env VERSION; do readable "$root/$name"; done
    cache=$("$1" env GOCACHE)
    case $cache in /*) mkdir -p "$cache" && [ -w "$cache" ] && say cache "$cache" ;; esac
    c_compiler gcc c || true # only a source that imports C needs it
}

if command -v "$2" >/dev/null; then "$1" "$2"; else say missing "$2"; fi
