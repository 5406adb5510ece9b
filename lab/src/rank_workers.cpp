// Each other rank greets rank 0 with its number of jobs and its fingerprint, then answers games with results. An empty
// message dismisses it, and it answers with another.
#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <regista/lab/workers.hpp>
#include <sstream>
#include <thread>
#include <vector>

#include "game_json.hpp"

namespace regista {
namespace {

// MPI's own waiting spins, which would take a core from the games.
constexpr std::chrono::microseconds kShortPoll{500};
constexpr std::chrono::milliseconds kLongPoll{50};

class RankWorkers final : public Workers {
 public:
  RankWorkers(std::unique_ptr<RankLink> link, std::unique_ptr<Workers> local, std::string fingerprint)
      : link_(std::move(link)),
        local_(std::move(local)),
        fingerprint_(std::move(fingerprint)),
        greeted_(static_cast<std::size_t>(link_->size())) {}

  ~RankWorkers() override {
    for (int rank = 1; rank < link_->size(); ++rank) link_->send(rank, "");
    local_.reset();
    for (int remaining = link_->size() - 1; remaining > 0;) {
      const auto message = link_->receive();
      if (!message) std::this_thread::sleep_for(kShortPoll);
      if (message && message->text.empty()) --remaining;
    }
  }

  [[nodiscard]] bool hasRoom() const override { return !vacancies_.empty() || local_->hasRoom(); }

  void start(const Game& game) override {
    if (vacancies_.empty()) return local_->start(game);
    link_->send(vacancies_.back(), toJson(game));
    vacancies_.pop_back();
  }

  std::optional<GameResult> collect(std::chrono::microseconds patience) override {
    const auto message = link_->receive();
    if (!message) return local_->collect(std::min(patience, kShortPoll));
    if (!greeted_[message->sender]) {
      welcome(*message);
      return std::nullopt;
    }
    vacancies_.push_back(message->sender);
    return resultFromJson(message->text);
  }

 private:
  void welcome(const RankLink::Message& greeting) {
    std::size_t jobs = 0;
    std::string fingerprint;
    std::istringstream(greeting.text) >> jobs >> fingerprint;
    if (fingerprint != fingerprint_) {
      throw std::runtime_error(
          fmt::format("MPI rank {} has another program, other files or other options than rank 0", greeting.sender));
    }
    greeted_[greeting.sender] = true;
    vacancies_.insert(vacancies_.end(), jobs, greeting.sender);
  }

  std::unique_ptr<RankLink> link_;
  std::unique_ptr<Workers> local_;
  std::string fingerprint_;
  std::vector<bool> greeted_;
  std::vector<int> vacancies_;  // A rank for each game that it could start now.
};

bool isOneOfSeveralRanks() {
  return std::ranges::any_of(std::array{"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}, [](auto name) {
    const char* size = std::getenv(name);
    return size != nullptr && std::strtol(size, nullptr, 10) > 1;
  });
}

}  // namespace

std::unique_ptr<RankLink> joinRanks() {
  if (!isOneOfSeveralRanks()) return nullptr;
  const auto path = std::filesystem::read_symlink("/proc/self/exe").replace_filename("libregista_mpi.so");
  void* const module = ::dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);  // Open MPI's own modules need its symbols.
  void* const join = module == nullptr ? nullptr : ::dlsym(module, "registaJoinRanks");
  if (join == nullptr) {
    throw std::runtime_error(
        fmt::format("several ranks need MPI: install libboost-mpi-dev and build again ({})", ::dlerror()));
  }
  return std::unique_ptr<RankLink>(reinterpret_cast<RankLink* (*)()>(join)());
}

std::unique_ptr<Workers> rankWorkers(std::unique_ptr<RankLink> link, std::unique_ptr<Workers> local,
                                     std::string fingerprint) {
  return std::make_unique<RankWorkers>(std::move(link), std::move(local), std::move(fingerprint));
}

void serveFirstRank(RankLink& link, int jobs, PlayGame play, const std::string& fingerprint) {
  auto workers = threadWorkers(jobs, std::move(play));
  link.send(0, fmt::format("{} {}", jobs, fingerprint));
  for (;;) {
    if (const auto message = link.receive()) {
      if (message->text.empty()) break;
      workers->start(gameFromJson(message->text));
    } else if (const auto result = workers->collect(workers->hasRoom() ? kShortPoll : kLongPoll)) {
      link.send(0, toJson(*result));
    }
  }
  workers.reset();
  link.send(0, "");
}

}  // namespace regista
