// Notices when a file is saved.
#pragma once

#include "app/platform/file_system.hpp"
#include "app/platform/job_runner.hpp"

namespace vl {

/// Returns a job that never finishes. It posts `onChange` when one of the files has been written or replaced, and has
/// stopped changing. Paths that name no file are ignored. The job looks a few times a second, because that also works
/// on network drives and with editors that save by renaming.
Job watchFiles(FileSystem& files, std::vector<Path> paths, Callback onChange);

} // namespace vl
