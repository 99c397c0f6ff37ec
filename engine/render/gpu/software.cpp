#include "engine/render/gpu/software.hpp"

#include <glad/gl.h>

#include <string_view>

namespace wisp {

bool draws_in_software() {
  const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return name != nullptr && std::string_view(name).starts_with("llvmpipe");
}

} // namespace wisp
