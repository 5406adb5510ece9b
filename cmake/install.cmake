# `cmake --install`, the package for find_package(Regista), and the .deb that `cpack` makes.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

get_property(libraries GLOBAL PROPERTY REGISTA_LIBRARIES)
foreach(name IN LISTS libraries)
  install(TARGETS regista_${name} EXPORT RegistaTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${name}/include/ TYPE INCLUDE)
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Regista)
set(version_file ${PROJECT_BINARY_DIR}/generated/RegistaConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)
install(EXPORT RegistaTargets NAMESPACE regista:: DESTINATION ${package_folder})
install(FILES cmake/RegistaConfig.cmake ${version_file} DESTINATION ${package_folder})

# The program looks for its MPI module beside itself, so both lie apart and bin/ holds a link.
set(program_folder ${CMAKE_INSTALL_LIBEXECDIR}/regista)
install(TARGETS regista DESTINATION ${program_folder})
if(TARGET regista_mpi)
  install(TARGETS regista_mpi DESTINATION ${program_folder})
endif()
file(RELATIVE_PATH from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/regista/regista)
file(CREATE_LINK ${from_bin} ${PROJECT_BINARY_DIR}/generated/regista SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/generated/regista TYPE BIN)

# The manual's links lead to the teams, the scenarios and the examples, so those keep their places beside it.
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/regista)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${manual_folder})
install(DIRECTORY docs examples scenarios teams DESTINATION ${manual_folder} PATTERN build EXCLUDE)
install(FILES cli/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME regista)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Regista authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What it takes to build a team of one's own.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS cmake g++ make libboost-dev libboost-program-options-dev libeigen3-dev
       libfmt-dev libhwy-dev libyaml-cpp-dev nlohmann-json3-dev zlib1g-dev)
include(CPack)
