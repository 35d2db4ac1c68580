# A user's project, which tests/install/run builds against the installed tree.
cmake_minimum_required(VERSION 3.25)
project(ReleasedUses CXX)
enable_testing()

find_package(Ligar 0.1 REQUIRED)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Werror)

file(GLOB programs ../*/library.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  cmake_path(GET folder FILENAME release)
  add_executable(${release} ${program})
  target_link_libraries(${release} PRIVATE Ligar::core)
  add_test(NAME ${release} COMMAND ${release} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/../../fixtures)
endforeach()
