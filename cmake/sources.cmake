# Gives a target the files that match the patterns, in any folder below. A folder's sources are
# compiled as one unit, because parsing and instantiating the same headers for every file takes most
# of a build. So a file-local name must be unique within its folder.
function(ligar_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" EXCEPT "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    ${given_UNPARSED_ARGUMENTS})
  if(given_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${given_EXCEPT})
  endif()
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "in/${folder}" unit)
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${unit})
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LIGAR_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
