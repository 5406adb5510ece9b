find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(regista_bench EXCLUDE_FROM_ALL ${sources})
regista_compile_options(regista_bench)
target_include_directories(regista_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(regista_bench PRIVATE regista::lab benchmark::benchmark hwy::hwy)
