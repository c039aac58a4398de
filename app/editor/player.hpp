// The clock that Play runs, in a scene that moves.
#pragma once

#include "scenes/kit/scene.hpp"

namespace vl {

/// The player moves one input of the values on the stage. It remembers where that input was, because time passing is
/// not the user's edit.
class Player {
public:
    explicit Player(Values& values) : values_(values) {}

    [[nodiscard]] bool isPlaying() const { return isPlaying_; }
    /// Does nothing in a scene that does not move.
    void setPlaying(bool on) { isPlaying_ = on && values_.scene().timeline(); }
    void advance(double seconds);
    /// Stops, and forgets the time that was played. Call it whenever the values are replaced.
    void reset();

    /// The values with the time put back to where the user last set it.
    [[nodiscard]] Values valuesBeforePlaying() const;

private:
    struct PlayedTime {
        double from;
        double to;
    };

    [[nodiscard]] double now() const { return values_[values_.scene().timeline()->input]; }

    Values& values_;
    bool isPlaying_ = false;
    double direction_ = 1; ///< which way a bouncing timeline is going
    std::optional<PlayedTime> played_;
};

} // namespace vl
