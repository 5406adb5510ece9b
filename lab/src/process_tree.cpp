// A guard process stands between this program and the command. It adopts the command's orphans, and kills them all once
// its pipe from this program closes. It is a fork of a program with threads, so it must neither allocate nor lock.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <array>
#include <charconv>
#include <csignal>
#include <regista/lab/process_tree.hpp>

namespace regista {
namespace {

constexpr int kCannotRunStatus = 127;
constexpr int kSignalStatusBase = 128;

int shellStatus(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : kSignalStatusBase + WTERMSIG(status); }

[[noreturn]] void failToRun(std::string_view command) {
  for (const std::string_view part : {std::string_view("cannot run "), command, std::string_view("\n")}) {
    if (::write(STDERR_FILENO, part.data(), part.size()) < 0) break;
  }
  ::_exit(kCannotRunStatus);
}

[[noreturn]] void becomeCommand(char* const* words, const char* folder) {
  ::setpgid(0, 0);  // A script's `kill 0` must spare the guard.
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::close(STDIN_FILENO);
  if (::open("/dev/null", O_RDONLY) == STDIN_FILENO && ::chdir(folder) == 0) ::execvp(words[0], words);
  failToRun(words[0]);
}

void killChildren() {
  std::array<char, 4096> text{};
  const int file = ::open("/proc/thread-self/children", O_RDONLY);
  const char* const end = text.data() + std::max<ssize_t>(0, ::read(file, text.data(), text.size()));
  ::close(file);
  for (const char* next = text.data(); next < end; ++next) {
    pid_t child = 0;
    next = std::from_chars(next, end, child).ptr;
    const bool whole_number = next < end && child > 0;
    if (whole_number) ::kill(child, SIGKILL);
  }
}

[[noreturn]] void becomeGuard(char* const* words, const char* folder, int lifeline, int output) {
  sigset_t signals;
  sigfillset(&signals);
  ::sigprocmask(SIG_SETMASK, &signals, nullptr);
  ::setsid();  // Out of reach of signals to this program's group.
  ::prctl(PR_SET_NAME, "match-guard");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::dup2(lifeline, STDIN_FILENO);
  ::dup2(output, STDOUT_FILENO);
  ::dup2(output, STDERR_FILENO);
  ::closefrom(STDERR_FILENO + 1);

  const pid_t command = ::_Fork();
  if (command < 0) failToRun(words[0]);
  if (command == 0) becomeCommand(words, folder);

  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  std::array<pollfd, 2> events{{{STDIN_FILENO, POLLIN}, {::signalfd(-1, &signals, SFD_NONBLOCK), POLLIN}}};
  int command_status = 0;
  for (bool cut = false;;) {
    if (cut) {
      killChildren();  // Theirs become ours, for the next round.
    } else {
      ::poll(events.data(), events.size(), -1);
      signalfd_siginfo signal{};
      [[maybe_unused]] const ssize_t cleared = ::read(events[1].fd, &signal, sizeof signal);
    }
    int status = 0;
    for (pid_t ended = ::waitpid(-1, &status, cut ? 0 : WNOHANG); ended != 0; ended = ::waitpid(-1, &status, WNOHANG)) {
      if (ended < 0) ::_exit(command_status);
      if (ended == command) command_status = shellStatus(status);
    }
    cut = events[0].revents != 0;
  }
}

}  // namespace

ProcessTree::ProcessTree(std::vector<std::string> words, const std::filesystem::path& folder,
                         const std::filesystem::path& output) {
  const std::string attempt = "cannot start " + words.at(0);
  const Descriptor output_file(::open(output.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666),
                               "cannot write " + output.string());
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throwSystemError(attempt);
  const Descriptor guards_end(ends[0], attempt);
  lifeline_ = {ends[1], attempt};

  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  guard_ = ::fork();
  if (guard_ < 0) throwSystemError(attempt);
  if (guard_ == 0) becomeGuard(pointers.data(), folder.c_str(), guards_end.get(), output_file.get());
}

ProcessTree::~ProcessTree() {
  lifeline_ = {};
  if (!status_) ::waitpid(guard_, nullptr, 0);
}

std::optional<int> ProcessTree::exitStatus() {
  int status = 0;
  if (!status_ && ::waitpid(guard_, &status, WNOHANG) == guard_) status_ = shellStatus(status);
  return status_;
}

}  // namespace regista
