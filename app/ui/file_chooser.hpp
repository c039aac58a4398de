// The sheet in which a file is chosen, to open or to write.
#pragma once

#include "app/editor/session.hpp"
#include "app/ui/panel.hpp"

namespace vl {

class FileChooser {
public:
    void show(Session& session, const Rect& area, const Style& style, Picture& picture);

private:
    struct Entry {
        std::string name;
        bool isFolder;
    };

    void enter(const std::filesystem::path& folder);
    /// Goes into a folder, or hands a file to whoever asked for one.
    void choose(Session& session, std::string name);
    void showList(Session& session, Panel& panel);

    std::filesystem::path folder_;
    std::filesystem::path extension_; ///< of the files that are listed
    std::vector<Entry> entries_;
    std::string problem_;
    std::array<char, 4096> name_{};
    int lastFrame_ = -2;
    bool wantsFocus_ = false;
};

} // namespace vl
