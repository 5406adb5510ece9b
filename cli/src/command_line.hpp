#pragma once

#include <cstdint>
#include <functional>
#include <regista/config/settings.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace regista::cli {

/// A mistake in the arguments. The program points to `--help` and exits with status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The arguments of one command. The command binds its variables, whose values are the defaults, then calls `parse`.
class CommandLine {
 public:
  CommandLine(std::string command, std::string summary, std::vector<std::string> arguments);

  /// A required argument, such as "TEAM".
  void argument(const std::string& name, std::string& value, const std::string& help);
  /// Any number of further arguments.
  void remaining(const std::string& name, std::vector<std::string>& values, const std::string& help);

  // `name` is "games" for --games, or "port,p" for --port and -p. `label` stands for the value in the help.
  void flag(const std::string& name, bool& value, const std::string& help);
  void option(const std::string& name, const std::string& label, std::string& value, const std::string& help);
  /// May be repeated, and may take several values at once.
  void option(const std::string& name, const std::string& label, std::vector<std::string>& values,
              const std::string& help);
  /// For int, std::uint64_t and double. A default outside `range` means "not given" and stays out of the help.
  template <typename Number>
  void option(const std::string& name, const std::string& label, Number& value, Range range, const std::string& help);

  /// `arguments` follow the command's name.
  void example(const std::string& arguments, const std::string& effect);

  /// Fills the variables or throws UsageError. False when it has printed the help, and nothing is left to do.
  [[nodiscard]] bool parse();

 private:
  enum class Arity : std::uint8_t { None, One, Many };

  struct Parameter {
    std::string name;
    std::string label;
    std::string help;
    Arity arity = Arity::One;
    std::function<void(const std::string&)> store;
  };

  void printHelp(const std::string& option_help) const;
  void storePositionals(const std::vector<std::string>& words) const;

  std::string command_;
  std::string summary_;
  std::vector<std::string> arguments_;
  std::vector<Parameter> positionals_;
  std::vector<Parameter> options_;
  std::string examples_;
};

}  // namespace regista::cli
