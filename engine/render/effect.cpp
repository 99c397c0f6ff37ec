#include "engine/render/effect.hpp"

#include <array>
#include <cctype>

#include "engine/core/error.hpp"
#include "engine/core/names.hpp"

namespace wisp {
namespace {

constexpr std::array<std::string_view, 4> kind_names{"fog", "clouds", "vignette", "bloom"};
constexpr std::array<std::string_view, 3> type_names{"a number", "a point", "a colour"};
constexpr std::size_t longest_source = 100'000;

std::vector<EffectParameter> defaults_of(EffectKind kind) {
  const EffectParameter scale{"scale", 1.0, 0.01, 100};
  switch (kind) {
    case EffectKind::fog:
      return {{"density", 0.4, 0, 1},
              {"color", Color{190, 200, 220}},
              {"speed", 12.0, -1e4, 1e4},
              scale,
              {"glow", 0.25, 0, 1}};
    case EffectKind::clouds:
      return {{"cover", 0.5, 0, 1}, {"color", Color{10, 16, 40, 90}}, {"speed", 16.0, -1e4, 1e4}, scale};
    case EffectKind::bloom: return {{"strength", 1.0, 0, 8}, {"threshold", 0.6, 0, 1}, {"radius", 16.0, 1, 256}};
    default: return {{"strength", 0.6, 0, 1}, {"color", black}, {"radius", 0.5, 0, 1}};
  }
}

struct Token {
  std::string_view text;
  int line = 0;
};

bool is_word_letter(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

/// Words and single marks, without comments.
std::vector<Token> tokens_of(std::string_view code) {
  std::vector<Token> tokens;
  int line = 1;
  while (!code.empty()) {
    std::size_t size = 1;
    if (code.starts_with("//")) {
      size = std::min(code.find('\n'), code.size());
    } else if (code.starts_with("/*")) {
      size = std::min(code.find("*/", 2), code.size() - 2) + 2;
    } else if (std::isspace(static_cast<unsigned char>(code[0])) == 0) {
      while (is_word_letter(code[0]) && size < code.size() && is_word_letter(code[size])) ++size;
      tokens.push_back({code.substr(0, size), line});
    }
    line += static_cast<int>(std::ranges::count(code.substr(0, size), '\n'));
    code.remove_prefix(size);
  }
  return tokens;
}

EffectValue first_value(const Token& type, std::string_view file) {
  if (type.text == "float") return 0.0;
  if (type.text == "vec2") return Vec2{};
  if (type.text == "vec3" || type.text == "vec4") return white;
  fail(Fault::type, "{}:{}: a uniform must be a float, vec2, vec3 or vec4, not {}", file, type.line, type.text);
}

/// `tokens` start after the word "uniform".
void read_declaration(std::span<const Token> tokens, std::string_view file, std::vector<EffectParameter>& parameters) {
  if (!tokens.empty() && (tokens[0].text == "highp" || tokens[0].text == "mediump" || tokens[0].text == "lowp")) {
    tokens = tokens.subspan(1);
  }
  for (std::size_t name = 1; name + 1 < tokens.size(); name += 2) {
    const Token& word = tokens[name];
    if (word.text == "time" || word.text == "resolution" || word.text == "screen" || word.text == "world") {
      fail(Fault::argument, "{}:{}: every effect has {} already; remove this line", file, word.line, word.text);
    }
    parameters.push_back({std::string(word.text), first_value(tokens[0], file)});
    const std::string_view mark = tokens[name + 1].text;
    if (mark == "=" || mark == "[") {
      fail(Fault::argument, "{}:{}: write just `uniform {} {};` and give its value from the game", file, word.line,
           tokens[0].text, word.text);
    }
    if (mark != ",") return;
  }
}

} // namespace

Effect Effect::builtin(std::string_view name) {
  const auto kind = static_cast<EffectKind>(index_of_name("effect", name, kind_names));
  return {kind, defaults_of(kind)};
}

std::vector<std::string> Effect::builtin_names() { return {kind_names.begin(), kind_names.end()}; }

Effect Effect::custom(std::string file, std::string code) {
  if (code.size() > longest_source) fail(Fault::limit, "{}: a shader can be at most {} bytes", file, longest_source);
  Effect effect(EffectKind::custom, {});
  const std::vector<Token> tokens = tokens_of(code);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text == "uniform") read_declaration(std::span(tokens).subspan(i + 1), file, effect.parameters_);
  }
  if (std::ranges::find(tokens, "effect", &Token::text) == tokens.end()) {
    fail(Fault::argument, "{}:1: a shader must define `vec4 effect(vec2 uv)`, which returns each pixel's colour", file);
  }
  effect.source_ = std::make_shared<const EffectSource>(EffectSource{std::move(file), std::move(code)});
  return effect;
}

void Effect::set(std::string_view name, const EffectValue& value) {
  EffectParameter& parameter = parameters_[index_of(name)];
  if (value.index() != parameter.value.index()) {
    fail(Fault::type, "{} must be {}, not {}", name, type_names[parameter.value.index()], type_names[value.index()]);
  }
  const auto check_range = [&](double number) {
    if (number >= parameter.least && number <= parameter.most) return;
    fail(Fault::argument, "{} must be from {} to {}, not {}", name, parameter.least, parameter.most, number);
  };
  if (const auto* number = std::get_if<double>(&value)) check_range(*number);
  if (const auto* point = std::get_if<Vec2>(&value)) {
    check_range(point->x);
    check_range(point->y);
  }
  parameter.value = value;
}

std::size_t Effect::index_of(std::string_view name) const {
  const auto found = std::ranges::find(parameters_, name, &EffectParameter::name);
  if (found != parameters_.end()) return static_cast<std::size_t>(found - parameters_.begin());
  std::vector<std::string> names;
  names.reserve(parameters_.size());
  for (const EffectParameter& parameter : parameters_) names.push_back(parameter.name);
  fail(Fault::argument, "{}", unknown_name("effect parameter", name, names));
}

} // namespace wisp
