# Each folder with a reports.txt pins one release. tests/README.md says how.
file(GLOB pins CONFIGURE_DEPENDS */reports.txt)
foreach(pin IN LISTS pins)
  cmake_path(GET pin PARENT_PATH folder)
  cmake_path(GET folder FILENAME release)
  add_test(NAME release.${release}
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/pins.py check $<TARGET_FILE:ligar> ${folder})
endforeach()

# Never built here, since the test `install` builds them against the installed tree. It gives
# clang-tidy their flags.
file(GLOB programs CONFIGURE_DEPENDS */library.cpp)
add_library(released_uses OBJECT EXCLUDE_FROM_ALL ${programs})
target_include_directories(released_uses PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(released_uses PRIVATE ligar_core)
