// A platform with no threads, no child processes and no disk, as in a browser.
#pragma once

#include "app/platform/clipboard.hpp"
#include "app/platform/frame_runner.hpp"
#include "app/platform/platform.hpp"

#include <map>
#include <utility>

namespace vl::test {

/// Files in memory. The home folder and the working folder exist from the start.
class MemoryFiles final : public FileSystem {
public:
    /// While this is set, everything that would change or create a file fails, as on a full disk.
    bool writesFail = false;

    MemoryFiles() { addFolder("/home/user/work"); }

    std::string read(const Path& path, std::size_t mostBytes) override {
        const auto found = entries_.find(absolute(path));
        if (found == entries_.end() || found->second.isFolder)
            throw failureTo("open", path, found == entries_.end() ? missing : "Is a directory");
        if (found->second.bytes.size() > mostBytes)
            throw failureTo("open", path, "it is larger than " + std::to_string(mostBytes >> 20U) + " MiB");
        return found->second.bytes;
    }

    void write(const Path& path, std::string_view bytes, Durability /*durability*/) override {
        checkWritable(path);
        entries_[absolute(path)] = {false, std::string(bytes), tick()};
    }

    void checkWritable(const Path& path) override {
        if (!isFolder(absolute(path).parent_path()))
            throw failureTo("write", path, missing);
        if (isFolder(path))
            throw failureTo("write", path, "it is not an ordinary file");
        if (writesFail)
            throw failureTo("write", path, full);
    }

    std::optional<FileInfo> info(const Path& path) override {
        const auto found = entries_.find(absolute(path));
        if (found == entries_.end())
            return std::nullopt;
        return FileInfo{path, found->second.isFolder, found->second.modified, found->second.bytes.size()};
    }

    std::vector<FileInfo> list(const Path& folder) override {
        if (!isFolder(folder))
            throw failureTo("read the folder", folder, missing);
        std::vector<FileInfo> children;
        const Path parent = absolute(folder);
        for (const auto& [path, entry] : entries_)
            if (path.has_filename() && path.parent_path() == parent)
                children.push_back(*info(folder / path.filename()));
        return children;
    }

    void makeFolder(const Path& folder) override {
        if (isFolder(folder))
            return;
        if (writesFail)
            throw failureTo("make the folder", folder, full);
        for (Path above = absolute(folder); above.has_filename(); above = above.parent_path())
            if (entries_.contains(above) && !isFolder(above))
                throw failureTo("make the folder", folder, "Not a directory");
        addFolder(absolute(folder));
    }

    /// Moves a file. Folders cannot be moved.
    void rename(const Path& from, const Path& to) override {
        if (!info(from) || isFolder(from))
            throw failureTo("move", from, missing);
        checkWritable(to);
        Entry moved = std::move(entries_.extract(absolute(from)).mapped());
        entries_[absolute(to)] = std::move(moved);
    }

    void remove(const Path& path) override {
        if (!isFolder(path) || list(path).empty())
            entries_.erase(absolute(path));
    }

    std::unique_ptr<FileLock> tryLock(const Path& path) override {
        if (!info(path))
            write(path, "", Durability::Crash);
        std::weak_ptr<void>& holder = entries_.at(absolute(path)).lockHolder;
        if (!holder.expired())
            return nullptr;
        auto lock = std::make_unique<Lock>();
        holder = lock->token;
        return lock;
    }

    Path absolute(const Path& path) override {
        const Path whole = (workingFolder() / path).lexically_normal();
        return whole.has_filename() ? whole : whole.parent_path();
    }
    Path workingFolder() override { return "/home/user/work"; }
    Path homeFolder() override { return "/home/user"; }

private:
    static constexpr const char* missing = "No such file or directory";
    static constexpr const char* full = "No space left on device";

    struct Entry {
        bool isFolder = false;
        std::string bytes = {};
        std::chrono::system_clock::time_point modified = {};
        std::weak_ptr<void> lockHolder = {};
    };
    struct Lock final : FileLock {
        std::shared_ptr<int> token = std::make_shared<int>();
    };

    static Error failureTo(const std::string& action, const Path& path, const std::string& cause) {
        return Error{"cannot " + action + " '" + path.string() + "': " + cause};
    }

    bool isFolder(const Path& path) {
        const auto found = info(path);
        return found && found->isFolder;
    }

    void addFolder(const Path& folder) {
        entries_.try_emplace(folder, Entry{true, {}, tick()});
        if (folder.has_filename())
            addFolder(folder.parent_path());
    }

    /// Each change happens one second after the one before.
    std::chrono::system_clock::time_point tick() { return now_ += std::chrono::seconds(1); }

    std::map<Path, Entry> entries_;
    std::chrono::system_clock::time_point now_{std::chrono::seconds(1700000000)};
};

class MemoryClipboard final : public Clipboard {
public:
    std::string text() override { return text_; }
    void setText(const std::string& text) override { text_ = text; }

private:
    std::string text_;
};

/// Follows a file in memory. A file that no longer starts with what has been read counts as replaced.
class MemoryLog final : public LogSource {
public:
    MemoryLog(FileSystem& files, Path path) : files_(files), path_(std::move(path)) {}

    LogEvent read(const Budget& /*budget*/) override {
        const std::string text = files_.read(path_, std::string::npos);
        if (!text.starts_with(taken_)) {
            taken_.clear();
            return {LogEvent::Kind::Replaced};
        }
        const std::string added = text.substr(taken_.size(), 65536);
        taken_ += added;
        if (std::exchange(hadBytes_, !added.empty()) && added.empty())
            return {LogEvent::Kind::CaughtUp};
        return {added.empty() ? LogEvent::Kind::Nothing : LogEvent::Kind::Bytes, added};
    }

private:
    FileSystem& files_;
    Path path_;
    std::string taken_;
    bool hadBytes_ = false;
};

/// Two platforms that share one `MemoryFiles` are two windows on one machine.
class MemoryPlatform : public Platform {
public:
    explicit MemoryPlatform(std::shared_ptr<MemoryFiles> shared = std::make_shared<MemoryFiles>())
        : disk(std::move(shared)) {}

    std::shared_ptr<MemoryFiles> disk;
    MemoryClipboard clipboard;
    std::optional<UserFolders> folders = UserFolders{"/home/user/settings", "/home/user/state"};
    /// The time that a runner made from now on spends in each poll. With zero, each poll takes exactly one step.
    Budget::Clock::duration slice{0};

    FileSystem& files() override { return *disk; }
    std::optional<UserFolders> userFolders() override { return folders; }
    std::unique_ptr<JobRunner> makeRunner(ErrorHandler onError) override {
        return std::make_unique<FrameRunner>(std::move(onError), slice);
    }
    Threads* threads() override { return nullptr; }
    Processes* processes() override { return nullptr; }
    std::unique_ptr<LogSource> openLog(const std::optional<Path>& file) override {
        if (!file || !disk->info(*file))
            throw Error(file ? "cannot follow '" + file->string() + "': No such file or directory"
                             : "there is no standard input to follow");
        return std::make_unique<MemoryLog>(*disk, *file);
    }
};

} // namespace vl::test
