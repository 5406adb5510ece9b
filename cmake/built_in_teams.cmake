# Compiles teams/*.yaml into regista::config, so that the program needs no files.
file(GLOB_RECURSE team_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/teams/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${team_files})

set(team_entries "")
foreach(team_file IN LISTS team_files)
  cmake_path(RELATIVE_PATH team_file BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/teams OUTPUT_VARIABLE team_name)
  cmake_path(REMOVE_EXTENSION team_name)
  file(READ ${team_file} team_text)
  string(APPEND team_entries "{\"${team_name}\", R\"yaml(${team_text})yaml\"},\n")
endforeach()

set(teams_source ${PROJECT_BINARY_DIR}/generated/built_in_teams.cpp)
file(CONFIGURE OUTPUT ${teams_source} @ONLY CONTENT [[
#include "built_in_teams.hpp"

std::map<std::string, std::string_view> regista::builtInTeamTexts() {
  return {@team_entries@};
}
]])
target_sources(regista_config PRIVATE ${teams_source})
set_source_files_properties(${teams_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
                                                       SKIP_UNITY_BUILD_INCLUSION ON)
