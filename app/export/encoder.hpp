// What every export format has in common.
#pragma once

#include "app/platform/task.hpp"

#include <string>

namespace vl {

/// A task that makes the bytes of one file.
class Encoder : public Task {
public:
    /// The share of the work that is done, from 0 to 1.
    [[nodiscard]] virtual double progress() const = 0;
    /// Complete once the task has finished.
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

protected:
    void setBytes(std::string bytes) { bytes_ = std::move(bytes); }

private:
    std::string bytes_;
};

} // namespace vl
