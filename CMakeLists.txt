cmake_minimum_required(VERSION 3.25)
project(Regista VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Agent framework and team for RoboCup 2D soccer simulation")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(REGISTA_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)

include(cmake/library.cmake)

# A library sees the headers of those it names, and no others.
regista_library(core PUBLIC Boost::headers)
regista_library(config PUBLIC regista::core PRIVATE yaml-cpp fmt::fmt)
include(cmake/built_in_teams.cmake)

regista_library(protocol PUBLIC regista::core PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads ZLIB::ZLIB)

regista_library(models PUBLIC regista::config)

regista_library(worldmodel PUBLIC regista::config PRIVATE Eigen3::Eigen)
regista_library(evaluation PUBLIC regista::worldmodel PRIVATE hwy::hwy)
# Highway includes this file again for each instruction set.
set_source_files_properties(evaluation/src/kick_race.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
regista_library(actions PUBLIC regista::evaluation regista::models PRIVATE fmt::fmt)
regista_library(roles PUBLIC regista::actions)
regista_library(agent PUBLIC regista::roles)

regista_library(simulator PUBLIC regista::core regista::protocol PRIVATE fmt::fmt)

regista_library(lab PUBLIC regista::agent regista::simulator
                PRIVATE Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json Threads::Threads ZLIB::ZLIB ${CMAKE_DL_LIBS})
include(cmake/replay_page.cmake)

regista_library(cli PUBLIC regista::lab
                PRIVATE Boost::program_options fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(regista_cli PRIVATE REGISTA_VERSION="${PROJECT_VERSION}")

add_executable(regista cli/main.cpp)
regista_compile_options(regista)
target_link_libraries(regista PRIVATE regista::cli)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/mpi.cmake)
  include(cmake/install.cmake)
else()
  set_target_properties(regista PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(REGISTA_TESTS)
  enable_testing()
  add_subdirectory(examples/boxing)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
