# Runs the exports in their own libraries, where those are at hand. tests/README.md says how.
add_executable(write_exports write_exports.cpp)
target_link_libraries(write_exports PRIVATE ligar_core)
add_custom_command(OUTPUT exported_design.h exported_design.go cases.json
  COMMAND write_exports DEPENDS write_exports)
add_custom_target(fhe_exports ALL DEPENDS exported_design.h exported_design.go cases.json)

find_package(OpenFHE CONFIG QUIET)
if(OpenFHE_FOUND)
  # It ends in .cc because clang-tidy, which takes every .cpp, cannot read it without OpenFHE.
  add_executable(openfhe_tests openfhe_test.cc)
  add_dependencies(openfhe_tests fhe_exports)
  target_include_directories(openfhe_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(openfhe_tests SYSTEM PRIVATE ${OpenFHE_INCLUDE}
    ${OpenFHE_INCLUDE}/core ${OpenFHE_INCLUDE}/pke ${OpenFHE_INCLUDE}/binfhe)
  separate_arguments(openfhe_flags NATIVE_COMMAND "${OpenFHE_CXX_FLAGS}")
  list(FILTER openfhe_flags INCLUDE REGEX "^-D")
  target_compile_options(openfhe_tests PRIVATE ${openfhe_flags})
  target_link_libraries(openfhe_tests PRIVATE ${OpenFHE_SHARED_LIBRARIES}
    nlohmann_json::nlohmann_json GTest::gtest_main)
  gtest_discover_tests(openfhe_tests DISCOVERY_MODE PRE_TEST)
endif()

if(LIGAR_GO)
  # The engine's module pins the Lattigo that the export is tested with.
  foreach(file lattigo_test.go ../../app/ckks/go.mod ../../app/ckks/go.sum)
    configure_file(${file} . COPYONLY)
  endforeach()
  add_test(NAME lattigo_export COMMAND ${LIGAR_GO} test -vet=all -count=1 .)
  set_tests_properties(lattigo_export PROPERTIES ENVIRONMENT CGO_ENABLED=0)
endif()
