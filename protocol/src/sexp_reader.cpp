#include <regista/protocol/sexp_reader.hpp>

namespace regista {

bool SexpReader::skipRest() {
  int depth = 1;
  bool in_quotes = false;
  for (std::size_t index = 0; index < rest_.size(); ++index) {
    const char c = rest_[index];
    if (c == '"') in_quotes = !in_quotes;
    if (in_quotes) continue;
    if (c == '(') ++depth;
    if (c == ')' && --depth == 0) {
      advance(index + 1);
      return true;
    }
  }
  return false;
}

}  // namespace regista
