#include "scripting/runtime/junit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <pugixml.hpp>
#include <sstream>

namespace wisp {
namespace {

/// How many bytes the character at the front has, or 0 if it is not UTF-8 or XML forbids it.
std::size_t allowed_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return lead >= ' ' || lead == '\t' || lead == '\n' || lead == '\r' ? 1 : 0;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  char32_t code = lead & (0x7fU >> length);
  for (const char letter : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::countl_one(byte) != 1) return 0;
    code = code << 6U | (byte & 0x3fU);
  }
  if (length == 2) return code >= 0x80 ? length : 0;
  if (length == 3) return (code >= 0x800 && code < 0xd800) || (code >= 0xe000 && code < 0xfffe) ? length : 0;
  return code >= 0x10000 && code <= 0x10ffff ? length : 0;
}

/// What XML cannot hold is spelt out, as \x1B.
std::string printable(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const std::size_t length = allowed_length(text);
    clean += length > 0 ? text.substr(0, length) : fmt::format("\\x{:02X}", static_cast<unsigned char>(text.front()));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return clean;
}

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = printable(value).c_str();
}

/// A claim that does not hold is a failure. Any other exception is an error.
bool is_failure(const TestResult& result) {
  return result.unfinished() || (result.problem && result.problem->kind == "Wisp::Failure");
}
bool is_error(const TestResult& result) { return result.problem && !is_failure(result); }

void add_totals(pugi::xml_node node, const std::string& name, std::span<const TestResult> results) {
  double seconds = 0;
  for (const TestResult& result : results) seconds += result.seconds;
  set(node, "name", name);
  set(node, "tests", std::to_string(results.size()));
  set(node, "failures", std::to_string(std::ranges::count_if(results, is_failure)));
  set(node, "errors", std::to_string(std::ranges::count_if(results, is_error)));
  set(node, "time", fmt::format("{:.3f}", seconds));
}

void add_case(pugi::xml_node suite, const TestResult& result) {
  pugi::xml_node node = suite.append_child("testcase");
  std::string class_name = std::filesystem::path(result.file).replace_extension().generic_string();
  std::ranges::replace(class_name, '/', '.');
  set(node, "name", result.name);
  set(node, "classname", class_name);
  set(node, "file", result.file);
  set(node, "time", fmt::format("{:.3f}", result.seconds));
  if (result.problem) {
    const pugi::xml_node problem = node.append_child(is_failure(result) ? "failure" : "error");
    set(problem, "type", result.problem->kind);
    set(problem, "message", result.problem->message);
    problem.text() = printable(result.problem->report).c_str();
  }
  std::string output = result.output;
  // Jenkins and GitLab show a file that is named in this way.
  for (const auto& picture : result.pictures) output += fmt::format("\n[[ATTACHMENT|{}]]", picture.string());
  if (!output.empty()) node.append_child("system-out").text() = printable(output).c_str();
}

} // namespace

std::string junit_xml(const std::string& game, std::span<const TestResult> results) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  add_totals(suites, game, results);
  while (!results.empty()) {
    const std::string& file = results.front().file;
    const auto end = std::ranges::find_if(results, [&](const TestResult& result) { return result.file != file; });
    const std::span<const TestResult> of_file(results.begin(), end);
    const pugi::xml_node suite = suites.append_child("testsuite");
    add_totals(suite, file, of_file);
    for (const TestResult& result : of_file) add_case(suite, result);
    results = results.subspan(of_file.size());
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

} // namespace wisp
