#include <boost/container/static_vector.hpp>
#include <regista/worldmodel/player_tracker.hpp>

namespace regista {
namespace {

constexpr double kTypicalDecay = 0.4;
/// An unseen player is taken to keep this much of his stride from one cycle to the next.
constexpr double kStrideKept = 0.8;
constexpr double kWanderPerCycle = 0.3;
constexpr int kDroppedAfter = 30;

/// How far from its track a sighting can lie and still be the same player.
double gate(const Track& track, const Measurement& where) {
  return 1 + 1.05 * track.age + 3 * where.radial_error + std::min(track.error, 2.0);
}

/// Lower is likelier; a fresh track explains a near sighting better than a stale one does.
double mismatch(const Track& track, const Measurement& where) {
  return distance(track.position, where.value) + 0.15 * track.age;
}

bool fits(const Track& track, const Measurement& where) {
  return track.known && track.age > 0 && squaredDistance(track.position, where.value) < square(gate(track, where));
}

/// Somebody expected in view but not seen is just outside it, if he could have run that far, and is dropped if not.
void accountForAbsence(const Eye& eye, Track& track) {
  if (!eye.covers(track.position, 0.1)) return;
  const Vec2 hidden = eye.nearestUnseen(track.position);
  if (distance(hidden, track.position) > 1.5 + 0.8 * track.age + track.error) track.known = false;
  track.position = hidden;
}

}  // namespace

PlayerTracker::PlayerTracker(int own_number, const ServerParams& server)
    : own_number_(own_number), tackle_cycles_(server.tackle_cycles) {
  for (int slot = 0; slot < kTeamSize; ++slot) ours_[slot].number = theirs_[slot].number = slot + 1;
  ours_[0].goalie = true;
}

void PlayerTracker::predict() {
  for (Tracks* team : {&ours_, &theirs_}) {
    for (Track& track : *team) {
      track.velocity *= kStrideKept;
      track.position += track.velocity / kTypicalDecay;
      track.heading *= 0.85;
      track.error += kWanderPerCycle;
      track.freeze = std::max(0, track.freeze - 1);
      track.age = std::min(track.age + 1, kNeverSeen);
      if (track.age > kDroppedAfter) track.known = false;
    }
  }
}

void PlayerTracker::observe(const Eye& eye, const Sight& sight) {
  for (const SeenPlayer& seen : sight.players) {
    if (seen.number != 0) observeNumbered(eye, seen);
  }
  observeUnnumbered(eye, sight);
  for (Tracks* team : {&ours_, &theirs_}) {
    for (Track& track : *team) {
      if (track.known && track.age > 0) accountForAbsence(eye, track);
    }
  }
}

void PlayerTracker::observeNumbered(const Eye& eye, const SeenPlayer& seen) {
  const bool ours = seen.team == Allegiance::Ours;
  if (ours && seen.number == own_number_) return;
  Tracks& team = ours ? ours_ : theirs_;
  Track& track = team[seen.number - 1];
  const Measurement where = eye.position(seen.at);
  if (!track.numbered || !fits(track, where)) {
    // He may have been followed under a guessed number, and his own slot may hold somebody else.
    Track* best = fits(track, where) ? &track : nullptr;
    for (Track& other : team) {
      if (other.numbered || !fits(other, where)) continue;
      if (best == nullptr || mismatch(other, where) < mismatch(*best, where)) best = &other;
    }
    if (best == nullptr && track.known && !track.numbered) best = spareTrack(seen.team);
    if (best != nullptr && best != &track) {
      std::swap(track, *best);
      std::swap(track.number, best->number);
      std::swap(track.type, best->type);
      std::swap(track.goalie, best->goalie);
      best->numbered = false;
    }
  }
  correct(track, where, seen);
  track.numbered = true;
  track.goalie = seen.goalie;
  if (seen.at.has_change) {
    track.velocity = eye.velocity(seen.at, where).value.capped(0.55);
    track.heading = eye.direction(seen.body);
  }
}

void PlayerTracker::observeUnnumbered(const Eye& eye, const Sight& sight) {
  struct Pairing {
    double mismatch;
    int sighting;
    Track* track;
  };
  constexpr int kOthers = 2 * kTeamSize - 1;
  boost::container::static_vector<std::pair<const SeenPlayer*, Measurement>, kOthers> open;
  boost::container::static_vector<Pairing, std::size_t{kOthers} * kOthers> pairings;
  for (const SeenPlayer& seen : sight.players) {
    if (seen.number != 0) continue;
    const Measurement where = eye.position(seen.at);
    const auto pairWith = [&](Tracks& team) {
      for (Track& track : team) {
        if (fits(track, where)) pairings.push_back({mismatch(track, where), static_cast<int>(open.size()), &track});
      }
    };
    if (seen.team != Allegiance::Theirs) pairWith(ours_);
    if (seen.team != Allegiance::Ours) pairWith(theirs_);
    open.emplace_back(&seen, where);
  }

  std::ranges::sort(pairings, {}, &Pairing::mismatch);
  for (const Pairing& pairing : pairings) {
    auto& [seen, where] = open[pairing.sighting];
    if (seen == nullptr || pairing.track->age == 0) continue;
    correct(*pairing.track, where, *seen);
    seen = nullptr;
  }
  for (const auto& [seen, where] : open) {
    Track* track = seen == nullptr ? nullptr : spareTrack(seen->team);
    if (track == nullptr) continue;
    track->known = track->numbered = false;
    correct(*track, where, *seen);
  }
}

/// The slot that is missed least. Somebody felt behind the back is safest taken for an opponent.
Track* PlayerTracker::spareTrack(Allegiance team) {
  const bool ours = team == Allegiance::Ours;
  Track* spare = nullptr;
  const auto staleness = [](const Track& track) {
    return (track.known ? 0 : kNeverSeen) + (track.goalie ? 0 : track.age);
  };
  for (Track& track : ours ? ours_ : theirs_) {
    if (track.age == 0 || (ours && track.number == own_number_)) continue;
    if (spare == nullptr || staleness(track) > staleness(*spare)) spare = &track;
  }
  return spare;
}

void PlayerTracker::correct(Track& track, const Measurement& where, const SeenPlayer& seen) const {
  const Vec2 surprise = where.value - track.position;
  if (track.known && surprise.squaredLength() < square(3 * (track.error + where.radial_error))) {
    // Bearings are sharp, so only the range is worth averaging with the old belief.
    const double trust = square(track.error) / (square(track.error) + square(where.radial_error));
    track.position = where.value - where.ray * (where.ray.dot(surprise) * (1 - trust));
    track.error = where.radial_error * std::sqrt(trust);
  } else {
    track.position = where.value;
    track.velocity = track.heading = {};
    track.error = where.radial_error;
  }
  if (seen.tackling && track.freeze == 0) track.freeze = std::max(1, tackle_cycles_ - 1 - std::min(track.age, 5));
  if (!seen.tackling && seen.team != Allegiance::Unknown) track.freeze = 0;
  track.known = true;
  track.age = 0;
}

void PlayerTracker::hear(bool ours, int number, Vec2 position, double error) {
  if (ours && number == own_number_) return;
  Tracks& team = ours ? ours_ : theirs_;
  Track& track = team[number - 1];
  if (track.known && track.error <= error + kWanderPerCycle) return;
  if (!track.numbered || !track.known) {
    for (Track& other : team) {  // The same player under a guessed number.
      if (!other.numbered && squaredDistance(other.position, position) < square(2)) other.known = false;
    }
  }
  track.position = position;
  track.error = error;
  track.age = 1;
  track.known = track.numbered = true;
}

void PlayerTracker::forget() {
  for (Tracks* team : {&ours_, &theirs_}) {
    for (Track& track : *team) track.known = false;
  }
}

void PlayerTracker::turnFrameAround() {
  for (Tracks* team : {&ours_, &theirs_}) {
    for (Track& track : *team) {
      track.position = -track.position;
      track.velocity = -track.velocity;
      track.heading = -track.heading;
    }
  }
}

}  // namespace regista
