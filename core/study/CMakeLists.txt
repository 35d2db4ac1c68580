# A library apart from the installed one, since it holds the examples and the Go sources.

# The assembler copies each file in, which is far quicker than compiling an array.
set(examples ${PROJECT_SOURCE_DIR}/resources/examples)
file(GLOB example_files CONFIGURE_DEPENDS ${examples}/*.onnx ${examples}/*.idx ${examples}/*.npy)
set(engine ${PROJECT_SOURCE_DIR}/app/ckks)
file(GLOB engine_files CONFIGURE_DEPENDS ${engine}/*.go ${engine}/go.mod ${engine}/go.sum)
foreach(path IN LISTS example_files engine_files)
  cmake_path(GET path FILENAME name)
  string(MAKE_C_IDENTIFIER "ligar_${name}" symbol)
  file(SIZE ${path} size)
  # The digest makes this source change with the file, which ccache cannot see.
  file(SHA256 ${path} digest)
  string(APPEND definitions "// ${digest}\n"
    "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n.popsection)\");\n"
    "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[];\n")
  string(APPEND lookups "  if (name == \"${name}\") return {${symbol}, ${size}};\n")
  if(path IN_LIST engine_files)
    string(APPEND engine_names "\"${name}\", ")
  endif()
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example_files} ${engine_files})
configure_file(embedded_files.cpp.in embedded_files.cpp @ONLY)

add_library(ligar_study STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
ligar_add_sources(ligar_study *.cpp)
target_link_libraries(ligar_study PUBLIC ligar_core)
