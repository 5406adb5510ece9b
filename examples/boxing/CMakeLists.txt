add_library(boxing_ring STATIC ring.cpp fighters.cpp)
regista_compile_options(boxing_ring)
target_include_directories(boxing_ring PUBLIC .)
target_link_libraries(boxing_ring PUBLIC regista::models)
target_compile_definitions(boxing_ring PUBLIC BOXER_FILE="${CMAKE_CURRENT_SOURCE_DIR}/boxer.yaml")

# Only the intervals and the club's table come from the lab.
add_executable(boxing main.cpp)
regista_compile_options(boxing)
target_link_libraries(boxing PRIVATE boxing_ring regista::lab fmt::fmt)
