#include <boost/mpi/communicator.hpp>
#include <boost/mpi/environment.hpp>
#include <list>
#include <regista/lab/rank_link.hpp>

namespace regista {
namespace {

namespace mpi = boost::mpi;

class MpiLink final : public RankLink {
 public:
  ~MpiLink() override {
    for (Outgoing& message : outgoing_) message.request.wait();
  }

  [[nodiscard]] int rank() const override { return world_.rank(); }
  [[nodiscard]] int size() const override { return world_.size(); }

  void send(int receiver, std::string text) override {
    Outgoing& message = outgoing_.emplace_back(Outgoing{std::move(text), {}});
    message.request = world_.isend(receiver, kTag, message.text.data(), static_cast<int>(message.text.size()));
  }

  std::optional<Message> receive() override {
    outgoing_.remove_if([](Outgoing& message) { return message.request.test().has_value(); });
    const auto status = world_.iprobe();
    if (!status) return std::nullopt;
    const int length = status->count<char>().value();
    Message message{status->source(), std::string(static_cast<std::size_t>(length), '\0')};
    world_.recv(message.sender, kTag, message.text.data(), length);
    return message;
  }

 private:
  static constexpr int kTag = 0;

  struct Outgoing {
    std::string text;
    mpi::request request;
  };

  // Aborting on an exception would end the job before rank 0 had printed the reason.
  mpi::environment environment_{mpi::threading::funneled, /*abort_on_exception=*/false};
  mpi::communicator world_;
  std::list<Outgoing> outgoing_;
};

}  // namespace
}  // namespace regista

extern "C" regista::RankLink* registaJoinRanks() { return new regista::MpiLink(); }
