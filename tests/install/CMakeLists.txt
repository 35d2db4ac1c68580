add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR})
set_tests_properties(install PROPERTIES LABELS slow)

# Never built here. It gives clang-tidy the example's flags.
add_executable(certify_example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/certify/main.cpp)
target_include_directories(certify_example PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(certify_example PRIVATE ligar_core)
