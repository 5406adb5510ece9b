#include "command_line.hpp"

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <charconv>
#include <sstream>
#include <utility>

namespace regista::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned kHelpWidth = 110;

std::string longName(const std::string& name) { return name.substr(0, name.find(',')); }

template <typename Number>
bool isWithin(Number number, Range range) {
  return static_cast<double>(number) >= range.low && static_cast<double>(number) <= range.high;
}

}  // namespace

CommandLine::CommandLine(std::string command, std::string summary, std::vector<std::string> arguments)
    : command_(std::move(command)), summary_(std::move(summary)), arguments_(std::move(arguments)) {}

void CommandLine::argument(const std::string& name, std::string& value, const std::string& help) {
  positionals_.push_back({name, name, help, Arity::One, [&value](const std::string& text) { value = text; }});
}

void CommandLine::remaining(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  positionals_.push_back(
      {name, "[" + name + " ...]", help, Arity::Many, [&values](const std::string& text) { values.push_back(text); }});
}

void CommandLine::flag(const std::string& name, bool& value, const std::string& help) {
  options_.push_back({name, "", help, Arity::None, [&value](const std::string& /*text*/) { value = true; }});
}

void CommandLine::option(const std::string& name, const std::string& label, std::string& value,
                         const std::string& help) {
  options_.push_back({name, label, value.empty() ? help : fmt::format("{} (default: {})", help, value), Arity::One,
                      [&value](const std::string& text) { value = text; }});
}

void CommandLine::option(const std::string& name, const std::string& label, std::vector<std::string>& values,
                         const std::string& help) {
  options_.push_back({name, label,
                      values.empty() ? help : fmt::format("{} (default: {})", help, fmt::join(values, " ")),
                      Arity::Many, [&values, first = true](const std::string& text) mutable {
                        if (std::exchange(first, false)) values.clear();
                        values.push_back(text);
                      }});
}

template <typename Number>
void CommandLine::option(const std::string& name, const std::string& label, Number& value, Range range,
                         const std::string& help) {
  const auto store = [&value, name, range](const std::string& text) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !isWithin(value, range)) {
      throw UsageError(fmt::format("--{} needs a {} from {} to {}, not '{}'", longName(name),
                                   std::is_integral_v<Number> ? "whole number" : "number", range.low, range.high,
                                   text));
    }
  };
  options_.push_back(
      {name, label, isWithin(value, range) ? fmt::format("{} (default: {})", help, value) : help, Arity::One, store});
}

template void CommandLine::option(const std::string&, const std::string&, int&, Range, const std::string&);
template void CommandLine::option(const std::string&, const std::string&, std::uint64_t&, Range, const std::string&);
template void CommandLine::option(const std::string&, const std::string&, double&, Range, const std::string&);

void CommandLine::example(const std::string& arguments, const std::string& effect) {
  examples_ += fmt::format("  {}{}{}\n      {}\n", command_, arguments.empty() ? "" : " ", arguments, effect);
}

bool CommandLine::parse() {
  po::options_description described("Options", kHelpWidth, kHelpWidth / 2);
  for (const Parameter& option : options_) {
    auto add = described.add_options();
    if (option.arity == Arity::None) {
      add(option.name.c_str(), option.help.c_str());
    } else if (option.arity == Arity::One) {
      add(option.name.c_str(), po::value<std::string>()->value_name(option.label), option.help.c_str());
    } else {
      add(option.name.c_str(), po::value<std::vector<std::string>>()->multitoken()->value_name(option.label + " ..."),
          option.help.c_str());
    }
  }
  const bool h_is_taken = described.find_nothrow("-h", false) != nullptr;
  described.add_options()(h_is_taken ? "help" : "help,h", "Show this help");

  po::variables_map given;
  std::vector<std::string> words;
  try {
    // Without guessing, a new option cannot change the meaning of a user's script.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    const po::parsed_options parsed = po::command_line_parser(arguments_).options(described).style(style).run();
    po::store(parsed, given);
    words = po::collect_unrecognized(parsed.options, po::include_positional);
    if (given.count("help") == 0) {
      for (const po::option& found : parsed.options) {
        for (const Parameter& option : options_) {
          if (longName(option.name) != found.string_key) continue;
          if (option.arity == Arity::None) option.store("");
          for (const std::string& text : found.value) option.store(text);
        }
      }
    }
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }

  if (given.count("help") != 0) {
    std::ostringstream option_help;
    option_help << described;
    printHelp(option_help.str());
    return false;
  }
  storePositionals(words);
  return true;
}

void CommandLine::storePositionals(const std::vector<std::string>& words) const {
  auto next = words.begin();
  for (const Parameter& positional : positionals_) {
    if (positional.arity == Arity::One) {
      if (next == words.end()) throw UsageError(fmt::format("{} is missing", positional.name));
      positional.store(*next++);
    }
    while (positional.arity == Arity::Many && next != words.end()) positional.store(*next++);
  }
  if (next != words.end()) throw UsageError(fmt::format("unexpected argument '{}'", *next));
}

void CommandLine::printHelp(const std::string& option_help) const {
  fmt::print("{}.\n\nUsage: {}", summary_, command_);
  for (const Parameter& positional : positionals_) fmt::print(" {}", positional.label);
  fmt::print(" [OPTIONS]\n\n");
  for (const Parameter& positional : positionals_) fmt::print("  {:<8}  {}\n", positional.name, positional.help);
  fmt::print("{}{}", positionals_.empty() ? "" : "\n", option_help);
  if (!examples_.empty()) fmt::print("\nExamples:\n{}", examples_);
}

}  // namespace regista::cli
