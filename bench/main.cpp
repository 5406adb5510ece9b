#include "corpus.hpp"

int main(int argc, char** argv) {
  regista::bench::registerActions();
  regista::bench::registerKernels();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return EXIT_FAILURE;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
