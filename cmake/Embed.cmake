# Compiles files into a library that defines `std::string_view posterior::<lookup>(name)`.
function(posterior_embed lookup)
  foreach(path IN LISTS ARGN)
    get_filename_component(name ${path} NAME)
    string(MAKE_C_IDENTIFIER posterior_${lookup}_${name} symbol)
    string(CONFIGURE [[
#ifdef __has_embed
static const unsigned char @symbol@[] = {
#embed "@path@"
};
static const unsigned char* const @symbol@_end = @symbol@ + sizeof @symbol@;
#else
INCLUDE_BINARY(@symbol@, "@path@")
#endif
]] definition @ONLY)
    string(APPEND definitions "${definition}")
    string(APPEND lookups "  if (name == \"${name}\") return view(${symbol}, ${symbol}_end);\n")
  endforeach()

  set(source ${PROJECT_BINARY_DIR}/generated/${lookup}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}")
  add_library(posterior_${lookup} STATIC ${source})
  target_compile_options(posterior_${lookup} PRIVATE -Wno-c23-extensions)
  add_dependencies(posterior_${lookup} posterior-generated)
endfunction()
