#include "engine/render/gpu/device.hpp"

#include "engine/core/error.hpp"
#include "engine/files/file_io.hpp"

namespace wisp {

ShaderSource Device::read(std::string_view file) const { return {.file = file, .code = read_text(folder_ / file)}; }

Program& Device::use(const Shader& shader, Mixing mixing) {
  auto found = programs_.find(shader);
  if (found == programs_.end()) {
    ShaderSource fragment = read(shader.fragment);
    if (!shader.variant.empty()) fragment.preamble = fmt::format("#define {}", shader.variant);
    found = programs_.try_emplace(shader, read(shader.vertex), fragment).first;
  }
  use(found->second, mixing);
  return found->second;
}

void Device::use(Program& program, Mixing mixing) {
  program.use();
  const bool replaces = mixing.source == GL_ONE && mixing.destination == GL_ZERO;
  (replaces ? glDisable : glEnable)(GL_BLEND);
  glBlendFuncSeparate(mixing.source, mixing.destination, mixing.source_alpha, mixing.destination_alpha);
}

void Device::bind_texture(GLuint texture, Sampling sampling, int unit) {
  GlObject& sampler = samplers_[static_cast<std::size_t>(sampling)];
  if (!sampler.exists()) {
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
      glSamplerParameteri(sampler.name(), filter, sampling == Sampling::nearest ? GL_NEAREST : GL_LINEAR);
    }
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
      glSamplerParameteri(sampler.name(), wrap, sampling == Sampling::repeating ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
  }
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
  glBindSampler(unit, sampler.name());
  glActiveTexture(GL_TEXTURE0);
}

void Device::draw_square(Program& program, const Affine& to_canvas) {
  program.set("wisp_place", surface.to_clip_space() * to_canvas);
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  ++draw_calls;
}

} // namespace wisp
