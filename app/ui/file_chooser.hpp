// The sheet in which a file is chosen, to open or to write.
#pragma once

#include "app/ui/text_boxes.hpp"

namespace vl {

class FileChooser {
public:
    FileChooser(FileSystem& files, TextBoxes& textBoxes, Dialogs& dialogs)
        : files_(files), textBoxes_(textBoxes), dialogs_(dialogs) {}

    /// The sheet must be a FileChoice.
    void show(const Rect& area, const Style& style, Picture& picture);

private:
    struct Entry {
        std::string name;
        bool isFolder;
    };

    void start(const FileChoice& choice);
    void enter(const Path& folder);
    /// Goes into a folder, or hands a file to whoever asked for one.
    void choose(std::string name);
    void showNameRow(Panel& panel, bool isSaving);
    void showList(Panel& panel);

    FileSystem& files_;
    TextBoxes& textBoxes_;
    Dialogs& dialogs_;
    Path folder_;
    std::string extension_; ///< of the files that are listed; empty for documents
    std::vector<Entry> entries_;
    std::string problem_;
    std::string name_;
    int lastFrame_ = -2;
    bool wantsFocus_ = false;
};

} // namespace vl
