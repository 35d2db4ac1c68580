cmake_minimum_required(VERSION 3.25)
project(Ligar VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Certified polynomial activations for encrypted inference")

option(LIGAR_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(LIGAR_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(LIGAR_UNITY "Compile each folder as one unit" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# The proofs assume IEEE arithmetic: never add -ffast-math.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(LIGAR_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
if(LIGAR_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

include(cmake/sources.cmake)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)

add_executable(make_spirals EXCLUDE_FROM_ALL scripts/make_spirals.cpp)
target_link_libraries(make_spirals PRIVATE ligar_core)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
