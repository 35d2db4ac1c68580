# ligar-ckks carries out encrypted runs. All else builds and works without it.
function(is_recent_go result go)
  execute_process(COMMAND ${go} env GOVERSION OUTPUT_VARIABLE version ERROR_QUIET)
  string(REGEX MATCH "[0-9.]+" version "${version}")
  if(version VERSION_LESS 1.24)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(LIGAR_GO go PATHS /usr/local/go/bin VALIDATOR is_recent_go DOC "Go 1.24 or later")
if(NOT LIGAR_GO)
  return()
endif()

set(engine ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ligar-ckks)
set(licences ${CMAKE_CURRENT_BINARY_DIR}/ligar-ckks.licences)
file(GLOB sources CONFIGURE_DEPENDS *.go go.mod go.sum)
add_custom_command(OUTPUT ${engine} ${licences}
  COMMAND ${CMAKE_COMMAND} -E env CGO_ENABLED=0
          ${LIGAR_GO} build -trimpath -buildvcs=false "-ldflags=-s -w" -o ${engine} .
  COMMAND ${CMAKE_COMMAND} -DGO=${LIGAR_GO} -DOUTPUT=${licences}
          -P ${PROJECT_SOURCE_DIR}/packaging/go_licences.cmake
  COMMAND ${CMAKE_COMMAND} -E touch ${engine}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DEPENDS ${sources} VERBATIM)
add_custom_target(ligar_ckks ALL DEPENDS ${engine})

include(GNUInstallDirs)
install(PROGRAMS ${engine} TYPE BIN COMPONENT program OPTIONAL)
install(FILES ${licences} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ligar COMPONENT program OPTIONAL)
