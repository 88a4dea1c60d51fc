#pragma once

#include <cstdint>
#include <unordered_map>

#include "ui/textures.hpp"

namespace posterior::platform {

/// Draws Dear ImGui with OpenGL 3.3 or WebGL 2, and makes the textures that figures need. A texture
/// is known by a hash of what it shows, so one that does not change is not made again.
class GlRenderer final : public ui::Textures {
 public:
  /// Needs a current GL context and a Dear ImGui context. Call it again after stop().
  void start();
  /// Lets go of all that belongs to the GL context.
  void stop();

  static void begin_frame();
  void end_frame(ImU32 background);

  ImTextureID picture(int width, int height, std::span<const ImU32> pixels) override;
  ImTextureID field(const Field& field, const ui::FieldStyle& style) override;

 private:
  struct Texture {
    unsigned name = 0;
    bool used = false;
  };

  void paint(const Field& field, const ui::FieldStyle& style, unsigned target);

  unsigned program_ = 0;
  unsigned framebuffer_ = 0;
  unsigned vertex_array_ = 0;
  std::unordered_map<std::uint64_t, Texture> textures_;
};

}  // namespace posterior::platform
