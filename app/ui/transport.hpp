// The bar under the figure.
#pragma once

#include "app/editor/pointer.hpp"
#include "app/ui/panel.hpp"

namespace vl {

/// In design units.
double transportHeight(const Scene& scene);

/// Play and the scrubber where the scene moves; then what the pointer can do, Frame all and Reset.
void showTransport(Panel& panel, Stage& stage, std::string_view hint);

} // namespace vl
