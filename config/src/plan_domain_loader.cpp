#include <fmt/format.h>

#include <algorithm>
#include <regista/config/spelling.hpp>

#include "model_loaders.hpp"

namespace regista {
namespace {

constexpr std::size_t kMaxRules = 64;
constexpr std::size_t kMaxLiterals = 16;
constexpr std::string_view kNegation = "not ";

std::string withoutNegation(const std::string& literal) {
  return literal.starts_with(kNegation) ? literal.substr(kNegation.size()) : literal;
}

class DomainReader {
 public:
  explicit DomainReader(const PlanVocabulary& vocabulary) : vocabulary_(vocabulary), known_(vocabulary.fluents) {}

  PlanDomain read(const YamlNode& file) && {
    const YamlNode* rules = file.find("rules");
    if (rules != nullptr) learnConclusions(*rules);
    readOperators(file.at("operators"));
    if (rules != nullptr) readRules(*rules);
    const YamlNode& goals = file.at("goals");
    goals.allowOnlyKeys({"attacking", "safe"});
    domain_.attacking_goal = readLiterals(&goals.at("attacking"));
    domain_.safe_goal = readLiterals(&goals.at("safe"));
    const YamlNode& replan = file.at("replan");
    replan.allowOnlyKeys({"when", "after"});
    domain_.events = readLiterals(replan.find("when"));
    domain_.timeout = replan.at("after").integer({1, 1000});
    return std::move(domain_);
  }

 private:
  void learnConclusions(const YamlNode& rules) {
    if (rules.items().size() > kMaxRules) rules.failAtKey(fmt::format("more than the limit of {} rules", kMaxRules));
    for (const YamlNode& rule : rules.items()) {
      rule.allowOnlyKeys({"if", "then"});
      const std::string fluent = withoutNegation(rule.at("then").text());
      if (std::ranges::count(known_, fluent) == 0) known_.push_back(fluent);
    }
  }

  void readOperators(const YamlNode& operators) {
    if (operators.entries().size() > kMaxOperators) {
      operators.failAtKey(fmt::format("more than the limit of {} operators", kMaxOperators));
    }
    operators.allowOnlyKeys(vocabulary_.operators);
    for (const YamlNode& entry : operators.entries()) {
      entry.allowOnlyKeys({"needs", "deletes", "adds"});
      const PlanOperator& read = domain_.operators.emplace_back(PlanOperator{
          entry.key(), readLiterals(entry.find("needs")), readSet(entry.find("deletes")), readSet(entry.find("adds"))});
      if ((read.adds | read.deletes) == 0) entry.failAtKey(inQuotes(read.name) + " neither adds nor deletes anything");
      if ((read.adds & read.deletes) != 0) entry.failAtKey(inQuotes(read.name) + " adds what it deletes");
    }
  }

  void readRules(const YamlNode& rules) {
    for (const YamlNode& rule : rules.items()) {
      const auto [fluent, negated] = readLiteral(rule.at("then"));
      domain_.rules.push_back(
          {rule.at("then").text(), readLiterals(&rule.at("if")), negated ? fluent : 0, negated ? 0 : fluent});
    }
  }

  Literal readLiteral(const YamlNode& node) {
    const std::string name = withoutNegation(node.text());
    if (std::ranges::count(known_, name) == 0) {
      node.fail(fmt::format("unknown fluent {}; {}", inQuotes(name), suggestName(name, known_)));
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(domain_.fluents, name) - domain_.fluents.begin());
    if (index == kMaxFluents) node.fail(fmt::format("more than the limit of {} fluents", kMaxFluents));
    if (index == domain_.fluents.size()) domain_.fluents.push_back(name);
    return {fluentBit(index), name != node.text()};
  }

  /// One literal or a list of them; none for a key that is left out.
  std::vector<Literal> readLiterals(const YamlNode* node) {
    if (node == nullptr) return {};
    if (!node->isList()) return {readLiteral(*node)};
    if (node->items().size() > kMaxLiterals) node->fail(fmt::format("more than the limit of {} fluents", kMaxLiterals));
    std::vector<Literal> literals;
    for (const YamlNode& item : node->items()) literals.push_back(readLiteral(item));
    return literals;
  }

  Fluents readSet(const YamlNode* node) {
    Fluents set = 0;
    for (const auto [fluent, negated] : readLiterals(node)) {
      if (negated) node->fail("`not` has no place here; a fluent is either added or deleted");
      set |= fluent;
    }
    return set;
  }

  const PlanVocabulary& vocabulary_;
  std::vector<std::string> known_;
  PlanDomain domain_;
};

}  // namespace

PlanDomain readPlanDomain(const YamlNode& domain, const PlanVocabulary& vocabulary,
                          std::vector<std::string> other_keys) {
  other_keys.insert(other_keys.end(), {"operators", "rules", "goals", "replan"});
  domain.allowOnlyKeys(other_keys);
  return DomainReader(vocabulary).read(domain);
}

PlanDomain loadPlanDomain(const std::filesystem::path& file, const PlanVocabulary& vocabulary) {
  return readPlanDomain(YamlNode::load(file), vocabulary);
}

PlanDomain parsePlanDomain(const std::string& yaml, const PlanVocabulary& vocabulary) {
  return readPlanDomain(YamlNode::parse(yaml, "domain"), vocabulary);
}

}  // namespace regista
