file(GLOB sources CONFIGURE_DEPENDS *.cpp core/*.cpp io/*.cpp lab/*.cpp)
add_executable(posterior-tests ${sources})
target_link_libraries(posterior-tests PRIVATE posterior_lab posterior_bundled_data Catch2::Catch2WithMain)
if(POSTERIOR_BUILD_APP)
  file(GLOB ui_sources CONFIGURE_DEPENDS ui/*.cpp)
  target_sources(posterior-tests PRIVATE ${ui_sources})
  target_link_libraries(posterior-tests PRIVATE posterior_ui)
endif()

target_include_directories(posterior-tests PRIVATE .)
target_compile_definitions(posterior-tests PRIVATE POSTERIOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests compile as a few large units, unoptimised, to keep a cold build short.
set_target_properties(posterior-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_compile_options(posterior-tests PRIVATE -O0)
posterior_precompile(posterior-tests <random> <Eigen/Core> <fmt/format.h> <nlohmann/json.hpp>
  <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>
  <catch2/matchers/catch_matchers_floating_point.hpp> <catch2/matchers/catch_matchers_string.hpp>)
if(EMSCRIPTEN)
  target_link_options(posterior-tests PRIVATE -O1)
endif()
posterior_warnings(posterior-tests)
posterior_node_program(posterior-tests)
add_test(NAME posterior-tests COMMAND posterior-tests)
