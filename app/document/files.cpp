#include "app/document/files.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

namespace vl {

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    const auto refuse = [&](const std::string& cause) {
        return Error(fmt::format("cannot write '{}': {}", path.string(), cause));
    };

    // Through a link, it is the file that the link leads to that is replaced.
    std::error_code failure;
    const fs::path target = fs::weakly_canonical(path, failure);
    if (failure)
        throw refuse(failure.message());
    std::error_code ignored;
    const fs::file_status before = fs::status(target, ignored);
    if (fs::exists(before) && !fs::is_regular_file(before))
        throw refuse("it is not an ordinary file");

    const fs::path draft = target.parent_path() / fmt::format(".vectorlab-{:08x}.tmp", std::random_device()());
    errno = 0;
    std::ofstream file(draft, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) {
        failure.assign(errno != 0 ? errno : EIO, std::generic_category());
    } else {
        if (fs::exists(before))
            fs::permissions(draft, before.permissions(), ignored);
        fs::rename(draft, target, failure);
    }
    if (failure) {
        fs::remove(draft, ignored);
        throw refuse(failure.message());
    }
}

} // namespace vl
