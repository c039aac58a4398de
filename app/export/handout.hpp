// Writes a lesson as one HTML page that needs no other file.
#pragma once

#include "app/export/encoder.hpp"
#include "app/export/still.hpp"

namespace vl {

/// The page has each slide's figure, caption and steps. The encoder makes it one slide at a time.
std::unique_ptr<Encoder> handoutEncoder(Slides slides, std::string title, StillOptions options);

} // namespace vl
