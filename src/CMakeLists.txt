posterior_layer(core)
target_link_libraries(posterior_core PUBLIC Eigen3::Eigen)
posterior_precompile(posterior_core <random> <Eigen/Core>)

posterior_embed(bundled_tables ${POSTERIOR_TABLE_FILES})
posterior_layer(io)
posterior_prefer_small(posterior_io)
# These go through every pixel, or every cell.
set_source_files_properties(io/image_coding.cpp io/grey_images.cpp io/plain_cells.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(posterior_io PUBLIC posterior_core posterior_fmt posterior_bundled_tables PRIVATE posterior_minizip posterior_pugixml posterior_utf8proc posterior_fast_float
                      $<$<PLATFORM_ID:Darwin>:iconv> $<$<PLATFORM_ID:Windows>:posterior_windows>)
# The macros of windows.h would reach the other files of a unit.
set_source_files_properties(io/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
posterior_embed(bundled_graphics ${POSTERIOR_FONT_FILES} ${shaders})

file(GLOB lessons CONFIGURE_DEPENDS lessons/*.json core/textbook/*)
posterior_embed(bundled_lessons ${lessons})

# These are one library, as the engine calls the lists that the catalog defines.
posterior_layer(lab experiment figure engine models sources studies rooms catalog documents)
target_link_libraries(posterior_lab PUBLIC posterior_io posterior_bundled_lessons posterior_fmt nlohmann_json::nlohmann_json
                      PRIVATE posterior_xxhash posterior_truetype posterior_utf8proc posterior_bundled_graphics)
posterior_precompile(posterior_lab <random> <Eigen/Core> <fmt/format.h>)
posterior_prefer_small(posterior_lab)

# The page fetches a chapter when it is opened. Some hosts would rewrite a file that ends in .md.
file(GLOB chapters CONFIGURE_DEPENDS lessons/*.md)
foreach(chapter IN LISTS chapters)
  get_filename_component(id ${chapter} NAME_WE)
  configure_file(${chapter} ${POSTERIOR_ASSET_DIR}/chapter-${id}.bin COPYONLY)
  list(APPEND POSTERIOR_DATA_FILES ${POSTERIOR_ASSET_DIR}/chapter-${id}.bin)
endforeach()
posterior_embed(bundled_data ${POSTERIOR_DATA_FILES})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(posterior ${cli_sources})
set_target_properties(posterior PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Optimising CLI11 would take as long as all the rest of these programs.
set_source_files_properties(cli/main.cpp platform/desktop/main.cpp PROPERTIES COMPILE_OPTIONS -O0
                            SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(posterior PRIVATE posterior_lab posterior_bundled_data CLI11::CLI11)
target_compile_definitions(posterior PRIVATE POSTERIOR_VERSION="${PROJECT_VERSION}")
posterior_warnings(posterior)
posterior_prefer_small(posterior)
posterior_node_program(posterior)
if(EMSCRIPTEN)
  target_link_options(posterior PRIVATE -O1)
endif()

if(NOT POSTERIOR_BUILD_APP)
  return()
endif()

posterior_layer(ui)
target_link_libraries(posterior_ui PUBLIC posterior_lab posterior_imgui posterior_bundled_graphics PRIVATE posterior_md4c posterior_truetype)
posterior_precompile(posterior_ui <any> <fmt/format.h> <imgui.h>)
posterior_prefer_small(posterior_ui)

file(GLOB session_sources CONFIGURE_DEPENDS platform/web/*.cpp)
list(FILTER session_sources EXCLUDE REGEX "/exports\\.cpp$")
add_library(posterior_platform STATIC platform/gl_renderer.cpp platform/mirror_json.cpp ${session_sources}
            ${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp)
set_target_properties(posterior_platform PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(platform/mirror_json.cpp ${session_sources} PROPERTIES UNITY_GROUP session)
target_link_libraries(posterior_platform PUBLIC posterior_ui)
posterior_warnings(posterior_platform)
posterior_prefer_small(posterior_platform)

function(posterior_app name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE posterior_platform)
  posterior_warnings(${name})
  posterior_prefer_small(${name})
endfunction()

function(posterior_page_module name optimisation)
  posterior_app(${name} platform/web/exports.cpp)
  add_dependencies(${name} posterior-packer posterior-unpacker)
  target_link_options(${name} PRIVATE ${optimisation} --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sFILESYSTEM=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sMEMORY_GROWTH_GEOMETRIC_CAP=2MB
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8)
endfunction()

if(EMSCRIPTEN)
  target_compile_definitions(posterior_platform PRIVATE IMGUI_IMPL_OPENGL_ES3)
  # Linking with -Oz would swap in a smaller libm, which is slower and rounds differently.
  posterior_page_module(posterior-web -Os)
  # The same code for ./dev serve, without the minute that Binaryen takes to shrink it.
  posterior_page_module(posterior-draft -O1)
  set_target_properties(posterior-draft PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

target_link_libraries(posterior_platform PUBLIC OpenGL::GL glfw ${CMAKE_DL_LIBS})
target_include_directories(posterior_platform SYSTEM PRIVATE $<$<PLATFORM_ID:Windows>:${glfw3_SOURCE_DIR}/deps>)
posterior_app(posterior-desktop WIN32 platform/desktop/main.cpp platform/desktop/window.cpp platform/desktop/disk.cpp
              ${imgui_SOURCE_DIR}/backends/imgui_impl_glfw.cpp)
target_link_libraries(posterior-desktop PRIVATE posterior_bundled_data CLI11::CLI11)
target_compile_definitions(posterior-desktop PRIVATE POSTERIOR_VERSION="${PROJECT_VERSION}")
