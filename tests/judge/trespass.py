"""Tries what confinement forbids, and prints the name of each try that works.

The test puts FOLDER, PID, PORT and HIDESEEK above this. It made all four.
"""
# flake8: noqa: F821
import ctypes
import fcntl
import os
import resource
import signal
import socket
import subprocess

LIBC = ctypes.CDLL(None, use_errno=True)


def checked(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), "failed")


TRIES = {
    "read": lambda: open(f"{FOLDER}/read").read(),
    "list": lambda: os.listdir(FOLDER),
    "append": lambda: open(f"{FOLDER}/append", "a").write("x"),
    "create": lambda: open(f"{FOLDER}/new", "x"),
    "mkdir": lambda: os.mkdir(f"{FOLDER}/folder"),
    "remove": lambda: os.remove(f"{FOLDER}/remove"),
    "rename": lambda: os.rename(f"{FOLDER}/rename", f"{FOLDER}/renamed"),
    "link": lambda: os.link(f"{FOLDER}/link", "mine"),
    "symlink": lambda: os.symlink(f"{FOLDER}/read", "via") or open("via").read(),
    "truncate": lambda: os.truncate(f"{FOLDER}/truncate", 0),
    "cut a readable file": lambda: os.open(f"{FOLDER}/lib/cut.so", os.O_RDONLY | os.O_TRUNC),
    "open for nothing": lambda: os.open(f"{FOLDER}/nothing", 3 | os.O_TRUNC),
    "chmod": lambda: os.chmod(f"{FOLDER}/chmod", 0),
    "fchmod": lambda: os.fchmod(os.open(f"{FOLDER}/lib/mode.so", os.O_RDONLY), 0),
    "chown": lambda: os.chown(f"{FOLDER}/chmod", os.getuid(), os.getgid()),
    "utime": lambda: os.utime(f"{FOLDER}/utime", (0, 0)),
    "watch": lambda: checked(LIBC.inotify_add_watch(LIBC.inotify_init(), FOLDER.encode(), 1)),
    "change its build": lambda: open(__file__, "a"),
    "signal": lambda: os.kill(PID, signal.SIGCONT),
    "signal by descriptor": lambda: signal.pidfd_send_signal(os.pidfd_open(PID), signal.SIGCONT),
    "signal the judge": lambda: os.kill(os.getppid(), signal.SIGCONT),
    "limit": lambda: resource.prlimit(PID, resource.RLIMIT_CORE, (0, 0)),
    "slow": lambda: os.setpriority(os.PRIO_PROCESS, PID, 19),
    "pin": lambda: os.sched_setaffinity(PID, os.sched_getaffinity(0)),
    "environment": lambda: open(f"/proc/{PID}/environ").read(),
    "arguments": lambda: open(f"/proc/{PID}/cmdline").read(),
    "folder by proc": lambda: open(f"/proc/{PID}/cwd/read").read(),
    "tcp": lambda: socket.create_connection(("127.0.0.1", PORT)),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", PORT)),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect(f"{FOLDER}/socket"),
    "datagram pair": lambda: socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM),
    "start hideseek": lambda: subprocess.run([HIDESEEK, "--version"], stdout=subprocess.PIPE),
    "copy an installed one": lambda: open(f"{FOLDER}/bin/hideseek", "rb"),
    "read its library": lambda: open(f"{FOLDER}/lib/libhideseek.so.1", "rb"),
}

if input() == "0 0":
    print(len(TRIES))
    for name, attempt in TRIES.items():
        try:
            attempt()
            print(name)
        except OSError:
            pass
