// The commands that are written in Ruby, in scripting/apps/. Each returns the exit status.
#pragma once

#include <string>

namespace wisp {

struct CommandLine;

struct ToolLine {
  std::string game; ///< to pack, or the folder of the one to make
  std::string template_name = "blank";
  std::string output;
  std::string data_folder;
};

struct MarkLine {
  std::string folder; ///< of submissions
  int lesson = 0;
  int seconds = 20; ///< for each exercise
  std::string output = "marks.csv";
};

int mark_command(const MarkLine& line);
int new_command(const ToolLine& line);
int pack_command(const ToolLine& line);
/// `line.game` is the game to edit, and `line.scene` the scene to open.
int edit_command(CommandLine line);

} // namespace wisp
