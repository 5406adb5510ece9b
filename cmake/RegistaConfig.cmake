# Read by find_package(Regista). The libraries are static, so a program that uses them also links all that they use.
include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74 COMPONENTS program_options)
find_dependency(Eigen3 NO_MODULE)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(nlohmann_json)
find_dependency(Threads)
find_dependency(yaml-cpp)
find_dependency(ZLIB)

include(${CMAKE_CURRENT_LIST_DIR}/RegistaTargets.cmake)
