include(CMakePackageConfigHelpers)

# ligar.h and all that it includes.
set(public_headers
  bounds/estimate.h
  design/design.h design/design_search.h design/polynomial_network.h design/verification.h
  encryption/find_design.h
  export/design_export.h
  import/input_normalisation.h import/network_file.h import/sample_file.h
  ligar/budget.h
  network/activation.h network/evaluation.h network/linear_map.h network/network.h
  network/polynomial_model.h network/provenance.h network/samples.h
  numeric/input_error.h numeric/interval.h numeric/job_control.h numeric/matrix.h numeric/parallel.h
  polynomial/backend.h polynomial/composite.h)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/ligar)
install(FILES ../include/ligar/ligar.h DESTINATION ${header_folder} COMPONENT library)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ../core/${header} DESTINATION ${header_folder}/core/${folder} COMPONENT library)
endforeach()

set_target_properties(ligar_core PROPERTIES EXPORT_NAME core)
install(TARGETS ligar_core EXPORT Ligar
  ARCHIVE COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${header_folder})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Ligar)
install(EXPORT Ligar FILE LigarTargets.cmake NAMESPACE Ligar:: DESTINATION ${package_folder}
  COMPONENT library)
configure_package_config_file(LigarConfig.cmake.in LigarConfig.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(LigarConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/LigarConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/LigarConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT library)
