#include "app/ui/exporter.hpp"

#include "app/render/gl.hpp"
#include "app/ui/imgui_versions.hpp"
#include "scenes/kit/error.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace vl {
namespace {

constexpr std::array<glm::ivec2, 7> sizes{
    {{800, 600}, {1280, 720}, {1024, 768}, {1920, 1080}, {2048, 1536}, {3840, 2160}, {7680, 4320}}};

constexpr std::array<std::string_view, 5> formatNames{"PNG picture", "SVG, with real vectors and text", "GIF animation",
                                                      "MP4 video", "HTML handout of every slide"};

class CurrentContext {
public:
    explicit CurrentContext(GLFWwindow* window) { glfwMakeContextCurrent(window); }
    CurrentContext(const CurrentContext&) = delete;
    CurrentContext& operator=(const CurrentContext&) = delete;
    ~CurrentContext() { glfwMakeContextCurrent(nullptr); }
};

/// An export that has started. It is made and destroyed on the thread that runs it.
struct RunningExport {
    CurrentContext context;
    ExportTask task;
    double reported = 0;

    RunningExport(GLFWwindow* window, const Export& job, Platform& platform) : context(window), task(job, platform) {}
};

} // namespace

Exporter::Exporter(const Parts& parts, Platform& platform)
    : parts_(parts), platform_(platform), hidden_(nullptr, glfwDestroyWindow),
      runner_(platform.makeRunner([this](const std::exception& error) {
          parts_.dialogs.tell(
              {Notice::Kind::Failure, fmt::format("{} was not written: {}", parts_.fileInProgress, error.what())});
          parts_.fileInProgress.clear();
      })) {}

bool Exporter::showSheet(Panel& panel) {
    const bool closing = panel.heading("Export", "Cancel");
    const auto labelled = [&](std::string_view label) {
        Rect row = panel.barRow();
        panel.writeIn(panel.cut(row, panel.px(80), Side::Left), words(label, Hue::Grey));
        return panel.cut(row, std::min(panel.px(280), row.size().x), Side::Left);
    };
    const auto choose = [&](const char* label, const std::vector<std::string_view>& names, std::size_t current) {
        ImGui::PushID(label);
        const auto chosen = combo(labelled(label), names, current);
        ImGui::PopID();
        return chosen.value_or(current);
    };
    const auto tick = [&](const char* label, bool& on) {
        placeFrameIn(labelled(""));
        ImGui::Checkbox(label, &on);
    };

    format_ = static_cast<ExportFormat>(
        choose("format", {formatNames.begin(), formatNames.end()}, static_cast<std::size_t>(format_)));
    std::vector<std::string> sizeNames;
    sizeNames.reserve(sizes.size());
    for (const glm::ivec2& size : sizes)
        sizeNames.push_back(fmt::format("{} × {}", size.x, size.y));
    sizeChoice_ = choose("size", {sizeNames.begin(), sizeNames.end()}, sizeChoice_);
    if (isMovie(format_) && parts_.stage.scene().timeline())
        orbits_ = choose("shows", {"the scene's motion", "an orbit round it"}, orbits_ ? 1 : 0) == 1;
    if (format_ != ExportFormat::Html)
        tick("with the steps", hasSteps_);
    if (isStill(format_))
        tick("on a transparent background", isTransparent_);

    panel.take(panel.px(10));
    Rect row = panel.barRow();
    if (panel.button("Choose the file…", row, Side::Left) || imgui::enterPressed())
        chooseFile();
    panel.take(panel.px(14));
    panel.paragraph(
        words("It has the view, the theme and the caption that are on screen. Press Enter to go on: the extension "
              "that you type decides the format.",
              Hue::Grey),
        13);
    return closing;
}

void Exporter::chooseFile() {
    const std::string_view extension = exportExtensions.at(static_cast<std::size_t>(format_));
    const std::string stem =
        format_ == ExportFormat::Html ? parts_.files.suggestedName() : std::string(parts_.stage.scene().id());
    const auto chosen = [this, extension](Path path) {
        if (!path.has_extension())
            path += extension;
        if (platform_.files().info(path))
            parts_.dialogs.sheet = Question{path.filename().string() + " already exists.",
                                            {{"Replace it", [this, path] { start(path); }}}};
        else
            start(path);
    };
    parts_.dialogs.sheet =
        FileChoice{FileChoice::Purpose::Save, parts_.files.startingFolder() / (stem + std::string(extension)), chosen};
}

void Exporter::start(const Path& path) {
    if (!parts_.fileInProgress.empty())
        throw Error(fmt::format("{} is still being written. Wait for it, or cancel it.", parts_.fileInProgress));
    // A picture or a movie shows the figure on screen. A handout has the document's slides, if there are any.
    const Document& document = parts_.workspace.document();
    const Slide& shown = parts_.stage.slide();
    Export job{
        {shown}, 0, shown.notes.title.empty() ? shown.values.scene().about().title : shown.titleOnOneLine(), path};
    if (job.format() == ExportFormat::Html && !document.empty()) {
        job.slides = document.slides();
        job.title = document.title();
    }
    job.still = {sizes.at(sizeChoice_),
                 &parts_.preferences.theme(),
                 parts_.preferences.settings.notation,
                 parts_.stage.live.strictness,
                 hasSteps_,
                 true,
                 isTransparent_ && isStill(job.format())};
    job.movie.orbits = orbits_ && isMovie(job.format());
    if (job.needsOpenGl() && !hidden_) {
        // The window's own hints still hold, and give the same kind of context.
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        hidden_.reset(glfwCreateWindow(1, 1, "", nullptr, nullptr));
        if (!hidden_)
            throw Error("cannot make a second OpenGL context to export with");
    }
    parts_.fileInProgress = path.filename().string();
    progress_ = 0;
    runner_->start([this, job, &platform = platform_, context = hidden_.get(),
                    running = std::shared_ptr<RunningExport>()](const Budget& budget, const Post& post) mutable {
        if (!running)
            running = std::make_shared<RunningExport>(context, job, platform);
        if (!running->task.advance(budget)) {
            // Each report costs the window a few frames.
            if (const double share = running->task.progress(); share - running->reported >= 0.04)
                post([this, share = running->reported = share] { progress_ = share; });
            return JobState::Working;
        }
        post([this, path = job.path] {
            parts_.fileInProgress.clear();
            parts_.dialogs.tell({Notice::Kind::Done, "Exported to " + path.string()});
        });
        return JobState::Finished;
    });
}

void Exporter::cancel() {
    runner_->cancel();
    parts_.fileInProgress.clear();
}

void Exporter::showBar(Panel& panel) {
    if (parts_.fileInProgress.empty())
        return;
    Rect row = panel.barRow();
    if (panel.button("Cancel", row, Side::Right))
        cancel();
    const Rect track = panel.cut(row, panel.px(200), Side::Right);
    const Vec2 from{track.min.x, track.center().y};
    panel.paint(Stroke{{from, from + Vec2(track.size().x, 0)}, panel.px(6), panel.style.theme.rule});
    panel.paint(Stroke{{from, from + Vec2(progress_ * track.size().x, 0)}, panel.px(6), panel.style.theme(Hue::Blue)});
    panel.writeIn(row, words("Exporting " + quote(parts_.fileInProgress)), 13);
}

} // namespace vl
