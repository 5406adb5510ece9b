#include <regista/cli/cli.hpp>

#if __has_include(<regista/actions/registry.hpp>)
#include <regista/actions/registry.hpp>
#else
namespace regista {
class ActionRegistry {};
inline ActionRegistry builtInActions() { return {}; }
}  // namespace regista
#endif

int main(int argc, char** argv) { return regista::runCli(argc, argv, regista::builtInActions()); }
