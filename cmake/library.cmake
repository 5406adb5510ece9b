function(regista_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Without contraction a seed gives the same match whether or not the processor fuses multiply and add.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
                                           -Wno-missing-field-initializers $<$<BOOL:${PROJECT_IS_TOP_LEVEL}>:-Werror>)
  target_compile_definitions(${target} PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT)
endfunction()

# Makes regista::NAME from NAME/src and NAME/include. The other arguments go to target_link_libraries.
function(regista_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name}/src/*.cpp)
  add_library(regista_${name} STATIC ${sources})
  add_library(regista::${name} ALIAS regista_${name})
  target_include_directories(regista_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/${name}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/${name}/src)
  target_link_libraries(regista_${name} ${ARGN})
  regista_compile_options(regista_${name})
  # The headers hold physics too, so a user's code must not contract it either.
  target_compile_options(regista_${name} INTERFACE -ffp-contract=off)
  set_target_properties(regista_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY REGISTA_LIBRARIES ${name})
endfunction()
