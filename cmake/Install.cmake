# Two components: "core" is the CMake package, and "programs" is what CPack archives.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(posterior_install_core)
  if(NOT PROJECT_IS_TOP_LEVEL OR EMSCRIPTEN)
    return()
  endif()
  set(headers ${CMAKE_INSTALL_INCLUDEDIR}/posterior-lab)
  set(package ${CMAKE_INSTALL_LIBDIR}/cmake/PosteriorLab)
  # A fetched Eigen cannot be exported, so the package's config file links it instead.
  foreach(property INTERFACE_INCLUDE_DIRECTORIES INTERFACE_LINK_LIBRARIES)
    get_target_property(values posterior_core ${property})
    set_target_properties(posterior_core PROPERTIES ${property} "$<BUILD_INTERFACE:${values}>")
  endforeach()
  set_target_properties(posterior_core PROPERTIES EXPORT_NAME core)

  install(TARGETS posterior_core EXPORT PosteriorLabTargets COMPONENT core INCLUDES DESTINATION ${headers})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/core DESTINATION ${headers} COMPONENT core FILES_MATCHING PATTERN *.hpp)
  install(EXPORT PosteriorLabTargets NAMESPACE posterior:: DESTINATION ${package} COMPONENT core)
  set(version_file ${PROJECT_BINARY_DIR}/PosteriorLabConfigVersion.cmake)
  write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)
  install(FILES ${PROJECT_SOURCE_DIR}/cmake/PosteriorLabConfig.cmake ${version_file} DESTINATION ${package}
          COMPONENT core)
endfunction()

function(posterior_install_programs)
  if(NOT TARGET posterior-desktop)
    return()
  endif()
  install(TARGETS posterior posterior-desktop COMPONENT programs)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC COMPONENT programs)

  # Few machines have GLFW, so it travels along. OpenGL must be the machine's own.
  get_target_property(glfw_type glfw TYPE)
  get_target_property(glfw_is_installed glfw IMPORTED)
  if(glfw_is_installed AND glfw_type STREQUAL SHARED_LIBRARY)
    set(own_libraries ${CMAKE_INSTALL_LIBDIR}/posterior-lab)
    install(IMPORTED_RUNTIME_ARTIFACTS glfw LIBRARY DESTINATION ${own_libraries} COMPONENT programs)
    set_target_properties(posterior-desktop PROPERTIES
      INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../${own_libraries}")
  endif()

  string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
  set(CPACK_PACKAGE_FILE_NAME posterior-lab-${PROJECT_VERSION}-${platform})
  set(CPACK_GENERATOR TGZ)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
  include(CPack)
endfunction()
