# Installed packages first, then upstream. FETCHCONTENT_SOURCE_DIR_<NAME> supplies a local copy.
include(FetchContent)

# Downloads without running the library's own CMakeLists.txt.
macro(posterior_fetch_sources name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
                       SOURCE_SUBDIR no-cmake)
  FetchContent_MakeAvailable(${name})
endmacro()

macro(posterior_package name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SYSTEM
                       FIND_PACKAGE_ARGS ${ARGN} CONFIG GLOBAL)
  FetchContent_MakeAvailable(${name})
endmacro()

posterior_package(Eigen3 https://gitlab.com/libeigen/eigen.git 5.0.1 5)
if(POSTERIOR_CORE_ONLY)
  return()
endif()
posterior_package(nlohmann_json https://github.com/nlohmann/json.git v3.12.0 3.11)
posterior_package(CLI11 https://github.com/CLIUtils/CLI11.git v2.5.0 2)

# fmt's CMake package is tied to the host's word size, so wasm needs the bare headers.
find_path(FMT_INCLUDE_DIR fmt/base.h)
if(NOT FMT_INCLUDE_DIR)
  posterior_fetch_sources(fmt https://github.com/fmtlib/fmt.git 12.0.0)
  set(FMT_INCLUDE_DIR ${fmt_SOURCE_DIR}/include)
endif()
add_library(posterior_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt.cpp)
target_include_directories(posterior_fmt SYSTEM PUBLIC ${FMT_INCLUDE_DIR})
target_compile_definitions(posterior_fmt PUBLIC FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=1)
posterior_prefer_small(posterior_fmt)

# Emscripten has no system zlib.
posterior_fetch_sources(zlib https://github.com/madler/zlib.git v1.3.1)
set(inflate_sources adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM inflate_sources PREPEND ${zlib_SOURCE_DIR}/)
add_library(posterior_inflate STATIC ${inflate_sources})
target_include_directories(posterior_inflate SYSTEM PUBLIC ${zlib_SOURCE_DIR})
target_compile_definitions(posterior_inflate PUBLIC ZLIB_CONST Z_PREFIX)

set(minizip_sources ioapi.c unzip.c zip.c)
list(TRANSFORM minizip_sources PREPEND ${zlib_SOURCE_DIR}/contrib/minizip/)
add_library(posterior_minizip STATIC ${minizip_sources})
target_include_directories(posterior_minizip SYSTEM PUBLIC ${zlib_SOURCE_DIR}/contrib)
target_compile_definitions(posterior_minizip PUBLIC USE_FILE32API PRIVATE NOCRYPT NOUNCRYPT)
target_link_libraries(posterior_minizip PUBLIC posterior_inflate)
posterior_prefer_small(posterior_minizip)

posterior_fetch_sources(pugixml https://github.com/zeux/pugixml.git v1.14)
add_library(posterior_pugixml STATIC ${pugixml_SOURCE_DIR}/src/pugixml.cpp)
target_include_directories(posterior_pugixml SYSTEM PUBLIC ${pugixml_SOURCE_DIR}/src)
target_compile_definitions(posterior_pugixml PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL)
posterior_prefer_small(posterior_pugixml)

posterior_fetch_sources(utf8proc https://github.com/JuliaStrings/utf8proc.git v2.9.0)
add_library(posterior_utf8proc STATIC ${utf8proc_SOURCE_DIR}/utf8proc.c)
target_include_directories(posterior_utf8proc SYSTEM PUBLIC ${utf8proc_SOURCE_DIR})
target_compile_definitions(posterior_utf8proc PUBLIC UTF8PROC_STATIC)

posterior_fetch_sources(xxhash https://github.com/Cyan4973/xxHash.git v0.8.3)
add_library(posterior_xxhash STATIC ${xxhash_SOURCE_DIR}/xxhash.c)
target_include_directories(posterior_xxhash SYSTEM PUBLIC ${xxhash_SOURCE_DIR})
target_compile_definitions(posterior_xxhash PUBLIC XXH_NO_XXH3)

posterior_fetch_sources(fast_float https://github.com/fastfloat/fast_float.git v8.0.0)
add_library(posterior_fast_float INTERFACE)
target_include_directories(posterior_fast_float SYSTEM INTERFACE ${fast_float_SOURCE_DIR}/include)

# Dear ImGui brings stb_truetype, which paints figures as PNG.
posterior_fetch_sources(imgui https://github.com/ocornut/imgui.git v1.92.2b)
add_library(posterior_truetype STATIC ${CMAKE_CURRENT_LIST_DIR}/truetype.c)
target_include_directories(posterior_truetype SYSTEM PUBLIC ${imgui_SOURCE_DIR})
posterior_prefer_small(posterior_truetype)

if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/windows/Libraries.cmake)
endif()

if(POSTERIOR_BUILD_APP)
  set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
  list(TRANSFORM imgui_sources PREPEND ${imgui_SOURCE_DIR}/)
  add_library(posterior_imgui STATIC ${imgui_sources})
  target_include_directories(posterior_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
  # WebGL cannot offset indices, so 16 bits overflow on a large scatter plot.
  target_compile_definitions(posterior_imgui PUBLIC "ImDrawIdx=unsigned" IMGUI_USE_WCHAR32 IMGUI_DEFINE_MATH_OPERATORS
    IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
    IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
  posterior_prefer_small(posterior_imgui)

  # Reads lessons for the desktop. The page's module never calls it, so the linker leaves it out.
  posterior_fetch_sources(md4c https://github.com/mity/md4c.git release-0.5.2)
  add_library(posterior_md4c STATIC ${md4c_SOURCE_DIR}/src/md4c.c ${md4c_SOURCE_DIR}/src/entity.c)
  target_include_directories(posterior_md4c SYSTEM PUBLIC ${md4c_SOURCE_DIR}/src)
  posterior_prefer_small(posterior_md4c)

  if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/Unpacker.cmake)
  else()
    set(GLFW_INSTALL OFF)
    set(GLFW_BUILD_DOCS OFF)
    posterior_package(glfw3 https://github.com/glfw/glfw.git 3.4 3.3)
    set(OpenGL_GL_PREFERENCE LEGACY)
    find_package(OpenGL REQUIRED)
  endif()
endif()

if(POSTERIOR_BUILD_TESTS)
  set(CATCH_CONFIG_NO_POSIX_SIGNALS ${EMSCRIPTEN})
  posterior_package(Catch2 https://github.com/catchorg/Catch2.git v3.7.1 3)
  get_target_property(catch2_is_installed Catch2::Catch2 IMPORTED)
  if(NOT catch2_is_installed)
    set_target_properties(Catch2 PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 60)
    target_compile_options(Catch2 PRIVATE -O0)
  endif()
endif()
