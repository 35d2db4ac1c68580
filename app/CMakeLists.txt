find_package(CLI11 REQUIRED)

add_subdirectory(ckks)
add_subdirectory(explorer)

add_executable(ligar main.cpp)
ligar_add_sources(ligar cli/*.cpp)
target_compile_definitions(ligar PRIVATE LIGAR_VERSION="${PROJECT_VERSION}")
target_compile_options(ligar PRIVATE -O1)
target_link_libraries(ligar PRIVATE CLI11::CLI11 ligar_explorer)
