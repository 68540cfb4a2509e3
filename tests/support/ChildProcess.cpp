#include "tests/support/ChildProcess.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace grandstand {
namespace {

bool isAboutToChangeAFile(pid_t child) {
    __ptrace_syscall_info call{};
    if (ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call) <= 0) {
        qFatal("The system does not tell which call a traced process makes.");
    }
    constexpr std::array changing{
#ifdef SYS_rename
        SYS_rename, SYS_link,      SYS_unlink,   SYS_mkdir,     SYS_rmdir,
#endif
        SYS_write,  SYS_ftruncate, SYS_renameat, SYS_renameat2, SYS_linkat, SYS_unlinkat, SYS_mkdirat};
    return call.op == PTRACE_SYSCALL_INFO_ENTRY &&
           (call.entry.nr == SYS_openat ? (call.entry.args[2] & O_ACCMODE) != O_RDONLY
                                        : std::ranges::count(changing, static_cast<int>(call.entry.nr)) > 0);
}

} // namespace

bool killedAt(int step, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) {
            _exit(1);
        }
        raise(SIGSTOP);
        work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ptrace(PTRACE_SETOPTIONS, child, nullptr, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL);
    while (WIFSTOPPED(status)) {
        const int signal = WSTOPSIG(status);
        const bool isCall = signal == (SIGTRAP | 0x80);
        if (isCall && isAboutToChangeAFile(child) && step-- == 0) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return true;
        }
        ptrace(PTRACE_SYSCALL, child, nullptr, isCall || signal == SIGSTOP ? 0 : signal);
        waitpid(child, &status, 0);
    }
    if (!WIFEXITED(status) || WEXITSTATUS(status) != 0) {
        qFatal("The child could not be traced, or crashed.");
    }
    return false;
}

std::string withoutPrivileges(const std::function<std::string()>& work) {
    constexpr uid_t nobody = 65534;
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        qFatal("There is no pipe to be had.");
    }
    const pid_t child = fork();
    if (child == 0) {
        const std::string answer = geteuid() == 0 && setuid(nobody) != 0 ? "still root" : work();
        _exit(write(ends[1], answer.data(), answer.size()) < 0 ? 1 : 0);
    }
    close(ends[1]);
    QFile answer;
    answer.open(ends[0], QIODevice::ReadOnly, QFile::AutoCloseHandle);
    const QByteArray text = answer.readAll();
    waitpid(child, nullptr, 0);
    return text.toStdString();
}

} // namespace grandstand
