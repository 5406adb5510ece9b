#include <regista/actions/registry.hpp>
#include <regista/cli/cli.hpp>

int main(int argc, char** argv) { return regista::runCli(argc, argv, regista::builtInActions()); }
