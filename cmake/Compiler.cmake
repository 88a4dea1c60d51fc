if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "Posterior Lab needs GCC 12 or later, or Clang. This is GCC ${CMAKE_CXX_COMPILER_VERSION}: "
                      "name another compiler in the environment variable CXX.")
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(POSTERIOR_UNIT_FILES 32 CACHE STRING "Files compiled as one unit; fewer make a rebuild quicker and a cold build slower")

# Fused multiply-adds would make results depend on the processor.
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-ffp-contract=off;-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=>")

if(MINGW)
  # GCC does not align Windows' stack for AVX2's registers, and a unit has more sections than fit by default.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>")
  add_link_options(-static)
endif()

option(POSTERIOR_SANITIZE "Check addresses, undefined behaviour and assertions" OFF)
if(POSTERIOR_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

if(EMSCRIPTEN)
  option(POSTERIOR_WASM_SIMD "Use SIMD; the benchmark turns it off for comparison" ON)
  if(POSTERIOR_WASM_SIMD)
    # Without -msse4.2 Eigen leaves its vector code off.
    add_compile_options(-msimd128 -msse4.2)
  endif()
  add_compile_options(-fwasm-exceptions -Wno-version-check)
  # Eigen puts up to 128 KB on the stack at a time.
  add_link_options(-fwasm-exceptions -Wno-version-check -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH
                   -sDYNAMIC_EXECUTION=0)
  # Memory never shrinks, and by default each growth takes a fifth more than it needs.
  add_link_options(-sMEMORY_GROWTH_GEOMETRIC_STEP=0.05)
  # The programs for node are CommonJS, whatever the package.json above them says.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/package.json CONTENT [[{"type": "commonjs"}]])
endif()

function(posterior_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  # g++ 12 sees faults that are not there: in "text" + std::string, in moving a variant, and in a
  # coroutine of a unity build that uses a local type.
  set(mistaken -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds -Wno-maybe-uninitialized -Wno-subobject-linkage)
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:${mistaken}>")
endfunction()

# For code off the hot path: the page downloads all of it, and it compiles faster.
function(posterior_prefer_small target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
endfunction()

# Precompiles the given headers along with the standard ones that most files include.
function(posterior_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <coroutine> <functional> <map>
    <memory> <numbers> <numeric> <optional> <span> <stdexcept> <string> <variant> <vector> ${ARGN})
endfunction()

# A library of every source file under the given folders of src, or else the folder of its name.
function(posterior_layer name)
  set(patterns ${ARGN})
  if(NOT patterns)
    set(patterns ${name})
  endif()
  list(TRANSFORM patterns REPLACE .+ ${PROJECT_SOURCE_DIR}/src/\\0/*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(posterior_${name} STATIC ${sources})
  add_library(posterior::${name} ALIAS posterior_${name})
  target_include_directories(posterior_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_compile_features(posterior_${name} PUBLIC cxx_std_20)
  # Parsing Eigen and the standard library dominates the compiler's and clang-tidy's time.
  set_target_properties(posterior_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${POSTERIOR_UNIT_FILES})
  posterior_warnings(posterior_${name})
endfunction()

function(posterior_node_program target)
  if(EMSCRIPTEN)
    target_link_options(${target} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  endif()
endfunction()
