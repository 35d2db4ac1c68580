find_package(Eigen3 3.4 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)

add_library(ligar_core STATIC)
ligar_add_sources(ligar_core *.cpp EXCEPT ^study/)
target_include_directories(ligar_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(ligar_core
  PUBLIC fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:Boost::headers> TBB::tbb ZLIB::ZLIB
          OpenSSL::Crypto onnx_proto protobuf::libprotobuf)
target_compile_features(ligar_core PUBLIC cxx_std_20)

# libzip's own CMake package needs its command-line tools too.
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
target_link_libraries(ligar_core PRIVATE ${ZIP_LIBRARY} ${STB_LIBRARY})

# Training loads OpenBLAS when it starts, so only the header is needed here.
find_path(OPENBLAS_INCLUDE_DIR openblas_config.h PATH_SUFFIXES openblas REQUIRED)
target_include_directories(ligar_core SYSTEM PRIVATE ${OPENBLAS_INCLUDE_DIR})
target_link_libraries(ligar_core PRIVATE ${CMAKE_DL_LIBS})
# Lets the marked loops use vector instructions. None of these relaxes IEEE rounding.
target_compile_options(ligar_core PRIVATE -fopenmp-simd -fno-trapping-math -fno-math-errno)
# Aligned vectors pass by value within a file only, so GCC's notes on their ABI do not apply.
target_compile_options(ligar_core PRIVATE -Wno-psabi)

add_subdirectory(study)
