#include "app/cli/output.hpp"

#include "scenes/kit/error.hpp"

#include <cerrno>
#include <iostream>
#include <system_error>

namespace vl {
namespace {

/// A stream keeps no cause for its failure, and errno is valid only until the next library call.
void writeChecked(const auto& write) {
    errno = 0;
    if (write())
        return;
    const int cause = errno != 0 ? errno : EIO;
    throw Error("cannot write to standard output: " + std::generic_category().message(cause));
}

} // namespace

void printText(std::string_view text) {
    writeChecked([&] { return std::cout.write(text.data(), std::ssize(text)).good(); });
}

void printLine(std::string_view line) {
    writeChecked([&] { return std::cout.write(line.data(), std::ssize(line)).put('\n').good(); });
}

void flushOutput() {
    writeChecked([] { return std::cout.flush().good(); });
}

} // namespace vl
