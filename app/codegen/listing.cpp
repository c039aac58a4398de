#include "app/codegen/listing.hpp"

#include "app/codegen/literal.hpp"

#include <fmt/format.h>

namespace vl {

namespace embedded {
/// Empty if there is no such header.
std::string_view mathHeader(std::string_view name);
} // namespace embedded

namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
    }
    return pieces;
}

/// A variable for each input that the call names, and for what it takes from the convention.
std::string argumentsOf(std::string_view call, const Values& values) {
    const auto names = [&](std::string_view name) {
        return std::any_of(call.begin(), call.end(), [&](const char& c) {
            const std::string_view rest(&c + 1, static_cast<std::size_t>(call.data() + call.size() - &c - 1));
            return (c == '(' || c == ' ') && rest.starts_with(name) && rest.find_first_of(",)") == name.size();
        });
    };
    const auto literal = [](const Datum& datum) { return literalOf(datum, openGl(), AngleUnit::Degrees); };
    std::string text;
    const auto declare = [&](std::string_view type, std::string_view name, const std::string& value) {
        if (names(name))
            text += fmt::format("    const {} {} = {};\n", type, name, value);
    };

    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::string_view name = values.spec(i).name;
        std::visit(Overloaded{[&](double x) { declare("float", name, literal(x)); },
                              [&](const Vec3& v) { declare("auto", name, literal(v)); },
                              [&](const Quat& q) { declare("auto", name, literal(q)); },
                              [&](const Plane& plane) {
                                  declare("auto", fmt::format("{}_point", name), literal(plane.point));
                                  declare("auto", fmt::format("{}_normal", name), literal(plane.normal));
                              },
                              [&](Choice choice) { declare("int", name, std::to_string(choice.index)); }, [](bool) {}},
                   values.at(i));
    }
    const Convention& convention = values.convention();
    const auto& [a, b, c] = values.scene().eulerOrder(values);
    declare("vl::math::Axes<float>", "local",
            literal(std::vector{convention.local.right, convention.local.up, convention.local.forward}));
    declare("vl::math::EulerOrder", "euler_order",
            fmt::format("{{{{{{{}, {}}}, {{{}, {}}}, {{{}, {}}}}}}}", a.axis, a.sign, b.axis, b.sign, c.axis, c.sign));
    declare("auto", "world_up", literal(convention.world.up));
    declare("auto", "up_axis", convention.zIsUp() ? "vl::math::UpAxis::Z" : "vl::math::UpAxis::Y");
    return text;
}

} // namespace

Listing::Listing(const Scene& scene) {
    add(scene.code().header);
    std::reverse(files_.begin(), files_.end());
    std::sort(includes_.begin(), includes_.end());
    includes_.erase(std::unique(includes_.begin(), includes_.end()), includes_.end());
}

void Listing::add(std::string_view name) {
    if (std::any_of(files_.begin(), files_.end(), [&](const SourceFile& file) { return file.name == name; }))
        return;
    SourceFile file{name, {}, {}};
    std::vector<std::string_view> openTags;
    for (std::string_view line : split(embedded::mathHeader(name), '\n')) {
        const auto comment = line.find("// @");
        if (comment != std::string_view::npos) {
            openTags = split(line.substr(comment + 3), ' ');
            line = line.substr(0, line.substr(0, comment).find_last_not_of(' ') + 1);
            if (line.empty())
                continue;
        }
        for (const std::string_view tag : openTags)
            file.tags.emplace(tag, file.lines.size());
        if (comment != std::string_view::npos || line.ends_with(';') || line.ends_with('{') || line.ends_with('}'))
            openTags.clear();

        if (line.starts_with("#include \""))
            add(split(line, '"').at(1));
        else if (line.starts_with("#include"))
            includes_.push_back(line);
        else if (!line.starts_with("#pragma") && !(line.empty() && (file.lines.empty() || file.lines.back().empty())))
            file.lines.push_back(line);
    }
    files_.push_back(std::move(file));
}

std::vector<SourceLine> Listing::linesOf(const Step& step) const {
    std::vector<SourceLine> found;
    for (const std::string_view tag : split(step.tags, ' ')) {
        const auto file = std::ranges::find_if(files_, [&](const SourceFile& one) { return one.tags.contains(tag); });
        // A missing tag means that the header has changed, and a partial answer would hide that.
        if (file == files_.end())
            return {};
        for (auto [marked, end] = file->tags.equal_range(tag); marked != end; ++marked)
            found.push_back({static_cast<std::size_t>(file - files_.begin()), marked->second});
    }
    return found;
}

std::string Listing::standalone(const Values& values) const {
    const Scene& scene = values.scene();
    std::string text = fmt::format("// {}: {}\n// From VectorLab, under the MIT licence. It needs C++20 and GLM. Do "
                                   "not build it with fast-math.\n\n",
                                   scene.about().title, scene.about().question);
    for (const std::string_view include : includes_)
        text.append(include).append("\n");
    for (std::size_t left = files_.size(); left > 0; --left) {
        text += "\n";
        for (const std::string_view line : files_[left - 1].lines)
            text.append(line).append("\n");
    }
    return text + fmt::format("\ninline auto example() {{\n{}    return vl::math::{};\n}}\n",
                              argumentsOf(scene.code().call, values), scene.code().call);
}

} // namespace vl
