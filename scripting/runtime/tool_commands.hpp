// The commands that are written in Ruby, in scripting/apps/. Each returns the exit status.
#pragma once

#include <string>

namespace wisp {

struct ToolLine {
  std::string game; ///< to pack, or the folder of the one to make
  std::string template_name = "blank";
  std::string output;
  std::string data_folder;
};

int new_command(const ToolLine& line);
int pack_command(const ToolLine& line);

} // namespace wisp
