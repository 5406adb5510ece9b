#include <regista/actions/skills/talk.hpp>
#include <regista/agent/player.hpp>
#include <regista/roles/role.hpp>
#include <utility>

#include "faculties.hpp"

namespace regista {

struct Player::Mind : Faculties {
  Mind(const Team& team, const Enrolment& enrolment)
      : Faculties(enrolment, Settings(team.config.values)),
        formations(&team.formations),
        role(team.config, enrolment.number, team.actions) {}

  const Formations* formations;
  Role role;
  Choice choice;
  Commands sent;
};

Player::Player(const Team& team, const Enrolment& enrolment) : mind_(std::make_unique<Mind>(team, enrolment)) {}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

bool Player::wantsGaussianSight() const { return mind_->world.usesGaussianSight(); }
const WorldModel& Player::world() const { return mind_->world; }
void Player::assumeSent(const Commands& commands) { mind_->sent = commands; }

const Choice& Player::choice() const { return mind_->choice; }

Commands Player::act(const Percepts& percepts, DecisionObserver* observer) {
  WorldModel& world = mind_->world;
  if (observer != nullptr) observer->stageBegins(DecisionStage::WorldModel);
  world.update(percepts, std::exchange(mind_->sent, {}));  // If an action throws, he sends nothing.
  const Spots homes = mind_->shape.follow(*mind_->formations, world);
  mind_->choice = mind_->role.decide({world, mind_->evaluator, mind_->pacer, homes, {}, observer});
  Decision& decision = mind_->choice.decision;
  // The server wrongly lets a frozen player dash with separate legs; we keep to the rule instead.
  if (world.self().freeze > 0) decision.body = {};
  makeFinite(decision.body);  // A user's action may give anything, and gaze and speech predict from it.

  Commands commands{decision.body};
  mind_->gaze.aim(world, decision, commands);
  talk(world, decision, commands);
  roundForSending(commands);
  mind_->sent = commands;
  if (observer != nullptr) observer->stageBegins(DecisionStage::Done);
  return commands;
}

}  // namespace regista
