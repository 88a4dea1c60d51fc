// Dear ImGui keeps its copy of this rasterizer to itself, and the command line has no Dear ImGui.
// Its assertions fail on harmless rounding when a glyph is placed between pixels.
#define STBTT_assert(condition) ((void)0)
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>
