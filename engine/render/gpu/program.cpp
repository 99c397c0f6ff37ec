#include "engine/render/gpu/program.hpp"

#include <array>
#include <cstdlib>

#include "engine/render/effect.hpp"

namespace wisp {
namespace {

constexpr int longest_log = 2048;

struct Complaint {
  long line = 1;
  std::string text;
};

/// Drivers write "0:12(5): error: text", "0(12) : error C1008: text" or "ERROR: 0:12: text".
Complaint first_error(std::string log) {
  const std::size_t word = std::min(log.find("error"), log.find("ERROR"));
  if (word != std::string::npos) log.erase(0, log.rfind('\n', word) + 1);
  log.resize(std::min(log.find('\n'), log.size()));

  const std::size_t place = std::min(log.find("0:"), log.find("0("));
  if (place == std::string::npos) return {1, log};
  constexpr int decimal = 10;
  const long line = std::max(std::strtol(&log[place + 2], nullptr, decimal), 1L);
  const std::size_t text = log.find(": ", word != std::string::npos && word > place ? word : place);
  return {line, text == std::string::npos ? log : log.substr(text + 2)};
}

void attach(GLuint program, GLenum stage, const ShaderSource& source) {
  const std::string whole = fmt::format("#version 330 core\n{}\n#line 1\n{}\n", source.preamble, source.code);
  const char* const text = whole.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader); // it lives as long as the program

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return;
  std::array<char, longest_log> log{};
  glGetShaderInfoLog(shader, longest_log, nullptr, log.data());
  const Complaint complaint = first_error(log.data());
  throw ShaderError(source.file, static_cast<int>(complaint.line), complaint.text);
}

} // namespace

Program::Program(const ShaderSource& vertex, const ShaderSource& fragment) {
  const GLuint program = object_.name();
  attach(program, GL_VERTEX_SHADER, vertex);
  attach(program, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, longest_log> log{};
  glGetProgramInfoLog(program, longest_log, nullptr, log.data());
  throw ShaderError(fragment.file, 1, first_error(log.data()).text);
}

void Program::set(const char* uniform, double number) { glUniform1f(location(uniform), static_cast<float>(number)); }

void Program::set(const char* uniform, Vec2 point) {
  glUniform2f(location(uniform), static_cast<float>(point.x), static_cast<float>(point.y));
}

void Program::set(const char* uniform, Color color) {
  GLuint index = GL_INVALID_INDEX;
  glGetUniformIndices(object_.name(), 1, &uniform, &index);
  if (index == GL_INVALID_INDEX) return;
  GLint type = 0;
  glGetActiveUniformsiv(object_.name(), 1, &index, GL_UNIFORM_TYPE, &type);
  const std::array<float, 4> channels{color.r / 255.0F, color.g / 255.0F, color.b / 255.0F, color.a / 255.0F};
  (type == GL_FLOAT_VEC3 ? glUniform3fv : glUniform4fv)(location(uniform), 1, channels.data());
}

void Program::set(const char* uniform, const Affine& transform) {
  std::array<float, 6> columns{};
  float* next = columns.data();
  for (const Vec2 column : {transform.x_axis, transform.y_axis, transform.origin}) {
    *next++ = static_cast<float>(column.x);
    *next++ = static_cast<float>(column.y);
  }
  glUniformMatrix3x2fv(location(uniform), 1, GL_FALSE, columns.data());
}

void Program::set_texture_unit(const char* uniform, int unit) { glUniform1i(location(uniform), unit); }

} // namespace wisp
