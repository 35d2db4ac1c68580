add_library(ligar_explorer STATIC)
ligar_add_sources(ligar_explorer *.cpp *.h)
# A page is too small for a unit of its own.
file(GLOB_RECURSE pages pages/*.cpp)
set_property(SOURCE ${pages} PROPERTY UNITY_GROUP pages)
set_target_properties(ligar_explorer PROPERTIES AUTOMOC ON)
qt_add_resources(ligar_explorer icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/icons/ligar.svg)
# With the files that it links to.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
foreach(file README.md LICENSE CITATION.cff examples/certify/main.cpp
    resources/examples/LICENSE.fashion-mnist)
  list(APPEND manual ${PROJECT_SOURCE_DIR}/${file})
endforeach()
qt_add_resources(ligar_explorer manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
target_compile_definitions(ligar_explorer PRIVATE LIGAR_VERSION="${PROJECT_VERSION}")
# The time goes into the core and Qt, so this code is compiled quickly instead.
target_compile_options(ligar_explorer PRIVATE -O0)
set_source_files_properties(pages/network/neuron_model.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_link_libraries(ligar_explorer PUBLIC ligar_widgets)

find_program(LRELEASE lrelease HINTS /usr/lib/qt6/bin REQUIRED)
foreach(language de zh_CN)
  set(source ${PROJECT_SOURCE_DIR}/translations/ligar_${language}.ts)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/ligar_${language}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${source}
    COMMAND ${LRELEASE} -silent ${source} -qm ${compiled})
  list(APPEND translations ${compiled})
endforeach()
qt_add_resources(ligar_explorer translations PREFIX /translations
  BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
