// A small graph in a corner of the figure.
#pragma once

#include "scenes/kit/figure.hpp"

namespace vl {

class Plot {
public:
    struct Axis {
        double low;
        double high;
        std::string_view lowLabel = {};
        std::string_view highLabel = {};
    };

    /// Adds an inset with the two axes, which meet at a height of 0. It belongs to the figure's last step.
    Plot(Figure& figure, std::string_view title, const Axis& across, const Axis& upward);

    /// Returns where a pair of values is in the inset. A pair that is far off the graph is moved to just outside it.
    [[nodiscard]] Vec3 at(double x, double y) const;

    Shape& curve(const std::function<double(double)>& function, const Term& term);

    Inset& inset;

private:
    Axis across_;
    Axis upward_;
};

} // namespace vl
