#include "app/document/user_store.hpp"

#include "app/document/slide_json.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <random>

namespace vl {
namespace {

namespace fs = std::filesystem;

void makeFolder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure)
        throw Error(fmt::format("cannot make the folder '{}': {}", folder.string(), failure.message()));
}

fs::path lockOf(fs::path work) {
    return work.replace_extension(".lock");
}

void removeWork(const fs::path& work) {
    std::error_code ignored;
    fs::remove(work, ignored);
    fs::remove(lockOf(work), ignored);
}

Work workFrom(const Json& json) {
    const int version = checkVersion(json);
    const auto slides = [&](const char* key) { return slidesFrom(json.value(key, Json()), version); };
    Work work{slides("slides"), 0, textIn(json, "file"), slides("saved"), slides("shelf")};
    if (work.slides.empty())
        throw Error("it has no slides");
    const double current = numberFrom(json.value("current", Json()), "current");
    // The migration may have added slides before the current one.
    const Json& written = json["slides"];
    const auto before = static_cast<std::ptrdiff_t>(std::clamp(current, 0.0, static_cast<double>(written.size() - 1)));
    work.current = slidesFrom(Json::array_t(written.begin(), written.begin() + before), version).size();
    work.slides[work.current].cameraIsFitted = switchFrom(json.value("fitted", Json()), "fitted");
    return work;
}

Json workJson(const Work& work) {
    return {{"version", formatVersion},          {"file", work.file ? Json(work.file->string()) : Json()},
            {"current", work.current},           {"fitted", work.slides[work.current].cameraIsFitted},
            {"slides", slidesJson(work.slides)}, {"saved", slidesJson(work.saved)},
            {"shelf", slidesJson(work.shelf)}};
}

} // namespace

std::string LeftWork::age() const {
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(fs::file_time_type::clock::now() - keptAt).count();
    if (minutes < 120)
        return minutes < 2 ? "just now" : fmt::format("{} minutes ago", minutes);
    const auto hours = minutes / 60;
    return hours < 48 ? fmt::format("{} hours ago", hours) : fmt::format("{} days ago", hours / 24);
}

Settings UserStore::loadSettings() const {
    const fs::path path = folders_.settings / "settings.json";
    std::error_code ignored;
    if (!fs::exists(path, ignored))
        return {};
    const std::string text = readFile(path);
    try {
        return Settings::read(text);
    } catch (const Error& error) {
        const fs::path aside = folders_.settings / "settings.unreadable.json";
        fs::rename(path, aside, ignored);
        throw Error(
            fmt::format("the settings could not be read, and were moved to '{}': {}", aside.string(), error.what()));
    }
}

void UserStore::saveSettings(const Settings& before, const Settings& after) const {
    Settings merged = loadSettings();
    merged.takeChanges(before, after);
    makeFolder(folders_.settings);
    replaceFile(folders_.settings / "settings.json", merged.text(), Survives::Crash);
}

std::vector<LeftWork> UserStore::leftWork(std::vector<std::string>& faults) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator((folders_.state / "work"), ignored))
        if (entry.path().extension() == ".json" && entry.path() != own_)
            files.emplace_back(entry.last_write_time(ignored), entry.path());
    std::sort(files.rbegin(), files.rend());

    std::vector<LeftWork> left;
    for (const auto& [time, path] : files) {
        try {
            const OldFileLock lock = tryLock(lockOf(path));
            if (!lock)
                continue;
            Work work = workFrom(parseJson(readFile(path)));
            if (left.empty() || work.holdsEdits())
                left.push_back({path, std::move(work), time});
            else
                removeWork(path);
        } catch (const Error& error) {
            faults.push_back(fmt::format("the work kept in '{}' could not be read: {}", path.string(), error.what()));
        }
    }
    return left;
}

void UserStore::adopt(const LeftWork& left) {
    OldFileLock lock = tryLock(lockOf(left.source));
    if (!lock)
        throw Error("that work is open in another window");
    lock_ = std::move(lock);
    own_ = left.source;
}

void UserStore::discard(const LeftWork& left) const {
    if (left.source != own_ && tryLock(lockOf(left.source)))
        removeWork(left.source);
}

void UserStore::keep(const Work& work) {
    makeFolder((folders_.state / "work"));
    while (!lock_) {
        own_ = (folders_.state / "work") /
               fmt::format("{:08x}{:08x}.json", std::random_device()(), std::random_device()());
        lock_ = tryLock(lockOf(own_));
    }
    replaceFile(own_, oneLine(workJson(work)), Survives::Crash);
}

} // namespace vl
