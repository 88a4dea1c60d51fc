#include "platform/gl_renderer.hpp"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#elif defined(__APPLE__)
#include <OpenGL/gl3.h>
#elif defined(_WIN32)
// Windows exports only OpenGL 1.1, so the rest is looked up by the loader that comes with GLFW.
#define GLAD_GL_IMPLEMENTATION
#include <glad/gl.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>
#include <string>
#include <utility>

#include "io/bundled.hpp"

namespace posterior::platform {
namespace {

#ifdef __EMSCRIPTEN__
constexpr const char* kGlslVersion = "#version 300 es";
#else
constexpr const char* kGlslVersion = "#version 330 core";
#endif

/// The length of `colours` in shaders/field.frag.
constexpr std::size_t kMostColours = 64;

/// FNV-1a over 32-bit words, with a rotation so that high bits matter as much as low ones.
class Hash {
 public:
  template <class Words>
  Hash& add(const Words& words) {
    for (const auto word : words)
      value_ = std::rotl((value_ ^ std::bit_cast<std::uint32_t>(word)) * 0x100000001B3U, 29);
    return *this;
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xCBF29CE484222325U;
};

GLuint make_texture(GLint format, int width, int height, GLenum type, const void* texels) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, type, texels);
  return texture;
}

GLuint link_field_program() {
  const GLuint program = glCreateProgram();
  for (const auto& [stage, file] :
       {std::pair{GL_VERTEX_SHADER, "field.vert"}, std::pair{GL_FRAGMENT_SHADER, "field.frag"}}) {
    const std::string source =
        std::string(kGlslVersion) + "\n" + std::string(bundled_graphics(file));
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == 0) {
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("The graphics driver refused a shader: ") + log.data());
  }
  return program;
}

void set_colours(GLint uniform, std::span<const ImU32> colours) {
  std::vector<float> values;
  for (const ImU32 colour : colours) {
    const ImVec4 rgb = ImGui::ColorConvertU32ToFloat4(colour);
    values.insert(values.end(), {rgb.x, rgb.y, rgb.z});
  }
  glUniform3fv(uniform, static_cast<GLsizei>(std::min(colours.size(), kMostColours)),
               values.data());
}

}  // namespace

void GlRenderer::start() {
#ifdef _WIN32
  gladLoadGL(glfwGetProcAddress);
#endif
  ImGui_ImplOpenGL3_Init(kGlslVersion);
  glGenFramebuffers(1, &framebuffer_);
  glGenVertexArrays(1, &vertex_array_);
}

void GlRenderer::stop() {
  for (const auto& [hash, texture] : textures_) glDeleteTextures(1, &texture.name);
  textures_.clear();
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteProgram(std::exchange(program_, 0));
  ImGui_ImplOpenGL3_Shutdown();
}

void GlRenderer::begin_frame() { ImGui_ImplOpenGL3_NewFrame(); }

void GlRenderer::end_frame(ImU32 background) {
  ImGui::Render();
  const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background);
  glClearColor(colour.x, colour.y, colour.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());

  std::erase_if(textures_, [](const auto& entry) {
    if (!entry.second.used) glDeleteTextures(1, &entry.second.name);
    return !entry.second.used;
  });
  for (auto& [hash, texture] : textures_) texture.used = false;
}

ImTextureID GlRenderer::picture(int width, int height, std::span<const ImU32> pixels) {
  Texture& texture = textures_[Hash().add(std::array{width, height}).add(pixels).value()];
  if (texture.name == 0)
    texture.name = make_texture(GL_RGBA8, width, height, GL_UNSIGNED_BYTE, pixels.data());
  texture.used = true;
  return texture.name;
}

ImTextureID GlRenderer::field(const Field& field, const ui::FieldStyle& style) {
  Hash hash;
  hash.add(std::array{field.columns, style.width, style.height}).add(field.scores);
  hash.add(std::array{style.paper, style.line}).add(style.colours);
  hash.add(std::array{static_cast<int>(field.kind), field.graded ? 1 : 0, field.contours ? 1 : 0});
  hash.add(field.log_costs).add(std::array{field.reject_below});
  Texture& texture = textures_[hash.value()];
  if (texture.name == 0) {
    texture.name = make_texture(GL_RGBA8, style.width, style.height, GL_UNSIGNED_BYTE, nullptr);
    paint(field, style, texture.name);
  }
  texture.used = true;
  return texture.name;
}

void GlRenderer::paint(const Field& field, const ui::FieldStyle& style, unsigned target) {
  // Not in start(), where the driver is still setting up and the wait for it is longest.
  if (program_ == 0) program_ = link_field_program();

  // Four scores to a texel. The spare ones are too low to win.
  const std::size_t count = field.colours.size();
  const std::size_t layers = (count + 3) / 4;
  std::vector<float> texels(field.scores.size() / count * 4 * layers, -1e37F);
  for (std::size_t i = 0; i < field.scores.size(); ++i)
    texels[i / count * 4 * layers + i % count] = field.scores[i];
  const GLuint scores = make_texture(GL_RGBA32F, field.columns * static_cast<int>(layers),
                                     field.rows, GL_FLOAT, texels.data());

  const auto uniform = [&](const char* name) { return glGetUniformLocation(program_, name); };
  glUseProgram(program_);
  glUniform2i(uniform("nodes"), field.columns, field.rows);
  glUniform1i(uniform("layers"), static_cast<int>(layers));
  glUniform2f(uniform("target_size"), static_cast<float>(style.width),
              static_cast<float>(style.height));
  glUniform1f(uniform("line_width"), style.line_width);
  glUniform1i(uniform("kind"), static_cast<int>(field.kind));
  glUniform1i(uniform("graded"), field.graded ? 1 : 0);
  glUniform1i(uniform("contours"), field.contours ? 1 : 0);
  glUniform1f(uniform("reject_below"), field.reject_below);
  std::vector<float> log_costs = field.log_costs;
  log_costs.resize(kMostColours);
  glUniform4fv(uniform("log_costs"), kMostColours / 4, log_costs.data());
  set_colours(uniform("colours"), style.colours);
  set_colours(uniform("paper"), {&style.paper, 1});
  set_colours(uniform("line_colour"), {&style.line, 1});

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target, 0);
  glViewport(0, 0, style.width, style.height);
  glBindVertexArray(vertex_array_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glUseProgram(0);  // or Dear ImGui would ask the GPU whether it still exists, and wait
  glDeleteTextures(1, &scores);
}

}  // namespace posterior::platform
