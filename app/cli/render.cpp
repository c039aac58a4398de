#include "app/cli/commands.hpp"

#include "app/cli/progress_bar.hpp"
#include "app/platform/desktop/desktop_platform.hpp"
#include "app/render/offscreen_context.hpp"

namespace vl {

int renderToFile(const Export& job) {
    std::optional<OffscreenContext> context;
    if (job.needsOpenGl())
        context.emplace();
    ProgressBar bar;
    DesktopPlatform platform;
    ExportTask task(job, platform);
    task.finish(platform.threads(), [&] { bar.show(task.progress()); });
    return 0;
}

} // namespace vl
