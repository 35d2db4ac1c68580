add_executable(gui_tests)
ligar_add_sources(gui_tests *.cpp *.h)
set_target_properties(gui_tests PROPERTIES AUTOMOC ON)
target_link_libraries(gui_tests PRIVATE ligar_explorer test_support Qt6::Test)
add_test(NAME gui_tests COMMAND gui_tests)
# It takes longest, so it starts first.
set_tests_properties(gui_tests PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen COST 100)
add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/update-translations --check)
