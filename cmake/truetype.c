// Dear ImGui keeps its copy of this rasterizer to itself, and the command line has no Dear ImGui.
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>
