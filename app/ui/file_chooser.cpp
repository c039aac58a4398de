#include "app/ui/file_chooser.hpp"

#include "app/document/document_file.hpp"
#include "scenes/kit/error.hpp"

#include <algorithm>
#include <utility>

namespace vl {

void FileChooser::start(const FileChoice& choice) {
    extension_ = hasDocumentExtension(choice.start) ? "" : choice.start.extension().string();
    enter(choice.start.parent_path());
    name_ = choice.start.filename().string();
    wantsFocus_ = true;
}

void FileChooser::enter(const Path& folder) {
    folder_ = (folder / "").lexically_normal().parent_path();
    entries_.clear();
    problem_.clear();
    try {
        for (const FileInfo& file : files_.list(folder_)) {
            const bool fits = extension_.empty() ? hasDocumentExtension(file.path)
                                                 : lowerCase(file.path.extension().string()) == extension_;
            if (const std::string name = file.path.filename().string();
                !name.starts_with('.') && (file.isFolder || fits))
                entries_.push_back({name, file.isFolder});
        }
    } catch (const Error& error) {
        problem_ = error.what();
    }
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return std::tie(b.isFolder, a.name) < std::tie(a.isFolder, b.name);
    });
    if (folder_.has_relative_path())
        entries_.insert(entries_.begin(), {"..", true});
}

void FileChooser::choose(std::string name) {
    wantsFocus_ = true;
    if (name == "~" || name.starts_with("~/"))
        name.replace(0, 1, files_.homeFolder().string());
    const Path path = folder_ / name;
    if (const auto found = files_.info(path); found && found->isFolder)
        enter(path);
    else if (dialogs_.shows<FileChoice>())
        dialogs_.choose(path.lexically_normal());
    // Choosing a file may lead straight to another chooser, which must start afresh.
    if (const auto& notice = dialogs_.notice();
        !files_.info(path).value_or(FileInfo()).isFolder && (!notice || notice->kind != Notice::Kind::Failure))
        lastFrame_ = -2;
}

void FileChooser::showList(Panel& panel) {
    panel.paragraph(words(problem_, Hue::Red), 14);
    std::optional<Entry> clicked;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        ImGui::PushID(static_cast<int>(i));
        if (panel.listItem(entry.name + (entry.isFolder ? "/" : ""), entry.name == name_, panel.px(23)))
            clicked = entry;
        ImGui::PopID();
    }
    // The first click on a file takes its name, and the second takes the file.
    if (clicked && (clicked->isFolder || clicked->name == name_)) {
        choose(clicked->name);
    } else if (clicked) {
        name_ = clicked->name;
        wantsFocus_ = true;
    }
}

void FileChooser::showNameRow(Panel& panel, bool isSaving) {
    Rect row = panel.take(panel.px(36));
    const bool isConfirmed = panel.button(isSaving ? "Save" : "Open", panel.cut(row, panel.px(72), Side::Right));
    const auto onFinish = [this](const std::string& name, TypingEnd end) {
        if (end == TypingEnd::Enter)
            choose(name);
        else if (end == TypingEnd::Escape && dialogs_.shows<FileChoice>())
            dialogs_.sheet = {};
    };
    textBoxes_.show(panel,
                    {.id = "file name",
                     .area = row,
                     .text = name_,
                     .selectsAllAtFirst = true,
                     .onChange = [this](const std::string& name) { name_ = name; },
                     .onFinish = onFinish},
                    std::exchange(wantsFocus_, false));
    if (isConfirmed)
        choose(name_);
}

void FileChooser::show(const Rect& area, const Style& style, Picture& picture) {
    const FileChoice choice = std::get<FileChoice>(dialogs_.sheet);
    if (std::exchange(lastFrame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1)
        start(choice);
    const bool isSaving = choice.purpose == FileChoice::Purpose::Save;
    const double split = std::min(area.min.y + std::round(112 * style.scale), area.max.y);
    {
        Panel panel("chooser", {area.min, {area.max.x, split}}, style, picture, Panel::fixed);
        if (panel.heading(!isSaving ? "Open" : extension_.empty() ? "Save as" : "Export as", "Cancel"))
            dialogs_.sheet = {};
        panel.writeIn(panel.take(panel.px(22)), words(folder_.string(), Hue::Grey));
        showNameRow(panel, isSaving);
    }
    if (!dialogs_.shows<FileChoice>())
        return;
    Panel list("files/" + folder_.string(), {{area.min.x, split}, area.max}, style, picture);
    showList(list);
}

} // namespace vl
