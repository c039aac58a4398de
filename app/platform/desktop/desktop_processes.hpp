// Child processes, through libuv.
#pragma once

#include "app/platform/process.hpp"

namespace vl {

/// Any thread may use this class. On Windows, killing a child does not kill the processes that it started.
class DesktopProcesses final : public Processes {
public:
    std::unique_ptr<ChildProcess> start(const CommandLine& command, std::chrono::milliseconds timeout) override;
    std::unique_ptr<ScratchFile> makeScratchFile(std::string_view extension) override;
};

} // namespace vl
