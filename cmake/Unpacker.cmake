# Zstandard's decoder as a small module of its own, which unpacks the page's module. See web/unpack.ts.
posterior_fetch_sources(zstd https://github.com/facebook/zstd.git v1.5.7)
file(GLOB unpacker_sources ${zstd_SOURCE_DIR}/lib/common/*.c ${zstd_SOURCE_DIR}/lib/decompress/*.c)
add_executable(posterior-unpacker ${unpacker_sources})
set_target_properties(posterior-unpacker PROPERTIES SUFFIX .wasm)
# The library's own switches for a small build.
target_compile_definitions(posterior-unpacker PRIVATE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT
                           ZSTD_STRIP_ERROR_STRINGS ZSTD_TRACE=0)
target_compile_options(posterior-unpacker PRIVATE -Os)
target_link_options(posterior-unpacker PRIVATE -Os --no-entry -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH=0
                    -Wno-unused-command-line-argument -sEXPORTED_FUNCTIONS=_malloc,_ZSTD_decompress)
