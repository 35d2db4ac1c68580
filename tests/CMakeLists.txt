find_package(Eigen3 REQUIRED)
find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# Tests spend their time in the product's code, so theirs is compiled quickly instead.
add_compile_options(-O0)

add_library(test_support STATIC)
ligar_add_sources(test_support support/*.cpp)
target_link_libraries(test_support PUBLIC ligar_study GTest::gtest)
set_source_files_properties(support/shared_data.cpp PROPERTIES
  COMPILE_DEFINITIONS LIGAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set_source_files_properties(support/onnx_interpreter.cpp core/import/onnx_graph_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "ONNX_NAMESPACE=onnx;ONNX_ML=1")

add_executable(core_tests)
ligar_add_sources(core_tests core/*.cpp EXCEPT fuzz_test)
target_link_libraries(core_tests PRIVATE test_support Eigen3::Eigen GTest::gmock GTest::gtest_main)
# Those on large public networks take from seconds to a minute each.
string(JOIN : slow PaperTotals.* TightTotals.* PaperDesign.* */PaperResults.* */PublicDesigns.*
  */ReferenceBounds.* */dronet)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST TEST_FILTER -${slow})
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST TEST_FILTER ${slow} PROPERTIES LABELS slow)

# On their own, so that the sanitizers' build need not compile the other tests.
add_executable(fuzz_tests)
ligar_add_sources(fuzz_tests core/*fuzz_test.cpp)
target_link_libraries(fuzz_tests PRIVATE test_support GTest::gmock GTest::gtest_main)
gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST)

set_source_files_properties(support/ligar_process.cpp PROPERTIES
  COMPILE_DEFINITIONS LIGAR_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ligar")
add_executable(cli_tests)
ligar_add_sources(cli_tests cli/*.cpp)
target_link_libraries(cli_tests PRIVATE test_support GTest::gmock GTest::gtest_main)
add_dependencies(cli_tests ligar)
set(slow EveryInputOnPublicData.*)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST TEST_FILTER -${slow})
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST TEST_FILTER ${slow} PROPERTIES LABELS slow)

# Here OpenBLAS measures the machine, so that times compare between machines.
find_package(OpenBLAS CONFIG QUIET)
if(OpenBLAS_FOUND)
  add_executable(ligar_bench)
  ligar_add_sources(ligar_bench bench/*.cpp)
  target_include_directories(ligar_bench SYSTEM PRIVATE ${OpenBLAS_INCLUDE_DIRS})
  target_link_libraries(ligar_bench PRIVATE test_support ligar_explorer Qt6::Test ${OpenBLAS_LIBRARIES})
  # Or the linker would take its unoptimised copies of the product's inline functions.
  target_compile_options(ligar_bench PRIVATE -O2)
  add_dependencies(ligar_bench ligar)
endif()

add_test(NAME docs COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/docs/check_docs.py $<TARGET_FILE:ligar>)

add_test(NAME onnx_backend COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/onnx/run $<TARGET_FILE:ligar>)
set_tests_properties(onnx_backend PROPERTIES LABELS slow SKIP_RETURN_CODE 77)

add_subdirectory(gui)
add_subdirectory(install)
add_subdirectory(release)
add_subdirectory(fhe)
