#pragma once

#include "engine/files/image.hpp"

namespace wisp {

/// Cloudy noise that repeats without a seam, and is the same every time. Red and green are detailed; blue and alpha
/// are broad. Each channel's values are spread about the middle.
Image cloud_noise();

} // namespace wisp
