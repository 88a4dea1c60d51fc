cmake_minimum_required(VERSION 3.25)
project(PosteriorLab VERSION 0.1.0 LANGUAGES C CXX)

option(POSTERIOR_BUILD_APP "Build the desktop app, or under Emscripten the page's module" ON)
option(POSTERIOR_BUILD_TESTS "Build the Catch2 suite" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Assets.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
if(POSTERIOR_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
