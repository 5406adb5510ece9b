# Compiles lab/page into regista::lab. The scripts are joined in this order and share one scope.
function(regista_read_page variable)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/lab/page/)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(part IN LISTS ARGN)
    file(READ ${part} text)
    string(APPEND joined "${text}")
  endforeach()
  set(${variable} "${joined}" PARENT_SCOPE)
endfunction()

regista_read_page(page_markup page.html)
regista_read_page(page_style page.css)
regista_read_page(page_script data.js canvas.js pitch.js inner_view.js timeline.js tree.js panels.js main.js)

set(page_source ${PROJECT_BINARY_DIR}/generated/page_parts.cpp)
file(CONFIGURE OUTPUT ${page_source} @ONLY CONTENT [[
#include "page/page_parts.hpp"

const std::string_view regista::kPageMarkup = R"page(@page_markup@)page";
const std::string_view regista::kPageStyle = R"page(@page_style@)page";
const std::string_view regista::kPageScript = R"page(@page_script@)page";
]])
target_sources(regista_lab PRIVATE ${page_source})
set_source_files_properties(${page_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
