#include "app/platform/process.hpp"

#include <algorithm>
#include <cctype>

namespace vl {

std::string shellWords(const CommandLine& words) {
    std::string text;
    for (const std::string& word : words) {
        const auto isPlain = [](unsigned char c) {
            return std::isalnum(c) != 0 ||
                   std::string_view("_-+=.,/:@%").find(static_cast<char>(c)) != std::string_view::npos;
        };
        text += text.empty() ? "" : " ";
        if (!word.empty() && std::all_of(word.begin(), word.end(), isPlain))
            text += word;
        else
            text += "'" + replaced(word, "'", "'\\''") + "'";
    }
    return text;
}

} // namespace vl
