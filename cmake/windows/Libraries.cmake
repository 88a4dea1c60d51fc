# What Windows lacks, as one library for every program.
enable_language(RC)

# GLib carries win-iconv, which gives Windows' own code pages the interface of iconv.
posterior_fetch_sources(glib https://gitlab.gnome.org/GNOME/glib.git 2.84.4)
add_library(posterior_windows STATIC ${glib_SOURCE_DIR}/glib/win_iconv.c)
target_include_directories(posterior_windows SYSTEM INTERFACE ${CMAKE_CURRENT_LIST_DIR})

# The linker would drop the manifest from an archive, as nothing calls it.
add_library(posterior_manifest OBJECT ${CMAKE_CURRENT_LIST_DIR}/programs.rc)
target_link_libraries(posterior_windows INTERFACE $<TARGET_OBJECTS:posterior_manifest> posterior_manifest)
