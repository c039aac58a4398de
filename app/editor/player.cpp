#include "app/editor/player.hpp"

#include <algorithm>
#include <cmath>

namespace vl {

void Player::advance(double seconds) {
    if (!isPlaying_)
        return;
    const Timeline& timeline = *values_.scene().timeline();
    const Timeline::Pace pace = timeline.pace(values_);
    const double start = now();
    const double step = seconds * (pace.span / pace.seconds);
    double next = std::min(start + step, largestInput);
    if (timeline.repeat == Repeat::Wrap) {
        next = std::fmod(next, pace.span);
    } else if (timeline.repeat == Repeat::Bounce) {
        if (start <= 0 || start >= pace.span)
            direction_ = start <= 0 ? 1 : -1;
        next = std::clamp(start + direction_ * step, 0.0, pace.span);
    }
    values_.set(timeline.input.index, next);
    played_ = PlayedTime{played_ && played_->to == start ? played_->from : start, next};
}

void Player::reset() {
    isPlaying_ = false;
    played_.reset();
}

Values Player::valuesBeforePlaying() const {
    Values values = values_;
    if (played_ && played_->to == now())
        values.set(values.scene().timeline()->input.index, played_->from);
    return values;
}

} // namespace vl
