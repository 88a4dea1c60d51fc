# A project that uses the core: from GIT_URL if that is given, else as an installed package.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(PosteriorLab GIT_REPOSITORY ${GIT_URL} GIT_TAG ${GIT_TAG})
  FetchContent_MakeAvailable(PosteriorLab)
else()
  find_package(PosteriorLab 0.1 REQUIRED)
endif()

add_executable(train-mnist train_mnist.cpp)
target_link_libraries(train-mnist PRIVATE posterior::core)
