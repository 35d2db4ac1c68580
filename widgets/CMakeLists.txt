add_library(ligar_widgets STATIC)
ligar_add_sources(ligar_widgets *.cpp *.h)
set_target_properties(ligar_widgets PROPERTIES AUTOMOC ON)
# The time goes into Qt's code, so ours is compiled quickly instead.
target_compile_options(ligar_widgets PRIVATE -Og)
target_link_libraries(ligar_widgets
  PUBLIC ligar_study Qt6::Widgets
  PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg)
# These visit every neuron of a large network.
set_source_files_properties(figures/budget_figures.cpp plot/figure.cpp plot/figure_drawing.cpp
  PROPERTIES COMPILE_OPTIONS -O2)
