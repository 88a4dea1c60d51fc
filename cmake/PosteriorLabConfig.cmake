# find_package(PosteriorLab) gives posterior::core.
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 5 CONFIG)
if(NOT TARGET posterior::core)
  include(${CMAKE_CURRENT_LIST_DIR}/PosteriorLabTargets.cmake)
  target_link_libraries(posterior::core INTERFACE Eigen3::Eigen)
endif()
