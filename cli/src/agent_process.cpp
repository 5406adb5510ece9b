#include "agent_process.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <cstring>
#include <vector>

namespace regista::cli {
namespace {

// So a status crosses the pipe whole.
static_assert(std::is_trivially_copyable_v<AgentProcess::Status> && sizeof(AgentProcess::Status) <= PIPE_BUF);

[[noreturn]] void runChild(const AgentProcess::Body& body, pid_t parent, int pipe) {
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != parent) _exit(EXIT_FAILURE);

  AgentProcess::Status status;
  const auto tell = [&] { return write(pipe, &status, sizeof status) == sizeof status; };
  try {
    status.report = body([&](const Enrolment& enrolment) {
      status = {.joined = true, .side = enrolment.side, .number = enrolment.number};
      tell();
    });
  } catch (const std::exception& error) {
    std::string_view(error.what()).copy(status.failure.data(), status.failure.size() - 1);
  }
  const bool told = tell();
  std::fflush(nullptr);
  _exit(told ? EXIT_SUCCESS : EXIT_FAILURE);
}

}  // namespace

AgentProcess::~AgentProcess() {
  if (!isRunning()) return;
  kill(pid_, SIGKILL);
  reap();
}

void AgentProcess::start(const Body& body) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
  std::fflush(nullptr);  // Or the child would write the same text again.
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0) {
    close(ends[0]);
    runChild(body, parent, ends[1]);
  }
  const int fork_error = errno;
  close(ends[1]);
  if (child < 0) {
    close(ends[0]);
    throw std::system_error(fork_error, std::generic_category(), "cannot start a process");
  }
  pid_ = child;
  pipe_ = ends[0];
  status_ = {};
  crash_.clear();
}

void AgentProcess::interrupt() const {
  if (isRunning()) kill(pid_, SIGTERM);
}

void AgentProcess::awaitNews(std::span<AgentProcess> agents) {
  constexpr int kLongestWaitMilliseconds = 200;
  std::vector<pollfd> pipes;
  for (const AgentProcess& agent : agents) pipes.push_back({agent.pipe_, POLLIN, 0});
  if (poll(pipes.data(), pipes.size(), kLongestWaitMilliseconds) <= 0) return;
  for (std::size_t index = 0; index < agents.size(); ++index) {
    if (pipes[index].revents != 0) agents[index].readNews();
  }
}

void AgentProcess::readNews() {
  Status news;
  const ssize_t size = read(pipe_, &news, sizeof news);
  if (size == sizeof news) status_ = news;
  if (size == 0) reap();
}

void AgentProcess::reap() {
  int ending = 0;
  while (waitpid(pid_, &ending, 0) < 0 && errno == EINTR) {
  }
  close(pipe_);
  pid_ = 0;
  pipe_ = -1;
  if (status_.report || !failure().empty()) return;
  crash_ = WIFSIGNALED(ending) ? fmt::format("signal {}", WTERMSIG(ending))
                               : fmt::format("exit status {}", WEXITSTATUS(ending));
}

}  // namespace regista::cli
