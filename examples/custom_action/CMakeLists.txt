cmake_minimum_required(VERSION 3.25)
project(Shadows LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(REGISTA_GIT_URL "" CACHE STRING "Fetch and build Regista from here, instead of using an installed one")
set(REGISTA_GIT_TAG main CACHE STRING "The commit, tag or branch to fetch")
if(REGISTA_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Regista GIT_REPOSITORY ${REGISTA_GIT_URL} GIT_TAG ${REGISTA_GIT_TAG})
  FetchContent_MakeAvailable(Regista)
else()
  find_package(Regista 0.1 REQUIRED)
endif()

add_executable(shadows shadows.cpp)
target_link_libraries(shadows PRIVATE regista::cli)
