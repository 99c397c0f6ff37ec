// The desktop's clipboard. Without a window it is empty, and keeps nothing.
#pragma once

#include <string>

namespace wisp {

void copy_to_clipboard(const std::string& text);

/// At most its first 4,096 bytes, in whole characters.
std::string clipboard_text();

} // namespace wisp
