// What many tests need.
#pragma once

#include "app/platform/desktop/desktop_platform.hpp"
#include "app/request/request.hpp"
#include "scenes/list.hpp"

#include <gtest/gtest.h>

namespace vl::test {

inline Platform& desktop() {
    static DesktopPlatform platform;
    return platform;
}

inline Values presetOf(const std::string& scene, const std::string& preset = "ordinary",
                       const std::string& convention = "opengl") {
    return valuesFor({scene, convention, preset});
}

inline std::size_t inputOf(const Values& values, std::string_view name) {
    return values.scene().findInput(name);
}

template <class T>
T valueOf(const Values& values, std::string_view name) {
    return std::get<T>(values.at(inputOf(values, name)));
}

template <class T>
T resultOf(const std::vector<Term>& results, std::string_view name) {
    return std::get<T>(
        std::find_if(results.begin(), results.end(), [&](const Term& term) { return term.symbol == name; })->value);
}

template <class T>
T resultOf(const Values& values, std::string_view name) {
    return resultOf<T>(values.scene().answer(values).results, name);
}

inline std::string_view statusOf(const Values& values) {
    return values.scene().answer(values).status->word;
}

inline testing::AssertionResult near(const Vec3& got, const Vec3& wanted, double slack) {
    if (math::norm(got - wanted) <= slack)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "(" << got.x << ", " << got.y << ", " << got.z << ") is "
                                       << math::norm(got - wanted) << " from (" << wanted.x << ", " << wanted.y << ", "
                                       << wanted.z << ")";
}

inline void forEachPreset(const std::function<void(const Values&, const Preset&)>& check) {
    for (const SceneRef& scene : allScenes()) {
        for (const Preset& preset : scene->presets()) {
            SCOPED_TRACE(std::string(scene->id()) + " " + std::string(preset.name));
            check(Values(*scene, openGl(), &preset), preset);
        }
    }
}

/// Every point and length times `factor`, then moved by `offset`.
inline Values transformed(Values values, double factor, const Vec3& offset = Vec3(0)) {
    const auto move = [&](const Vec3& point) {
        return glm::clamp(factor * point + offset, -largestInput, largestInput);
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputKind kind = values.spec(i).kind;
        if (values.spec(i).isPoint())
            values.set(i, move(std::get<Vec3>(values.at(i))));
        if (kind == InputKind::Length)
            values.set(i, std::min(factor * std::get<double>(values.at(i)), largestInput));
        if (kind == InputKind::Size)
            values.set(i, glm::min(factor * std::get<Vec3>(values.at(i)), largestInput));
        if (const auto* plane = std::get_if<Plane>(&values.at(i)))
            values.set(i, Plane{move(plane->point), plane->normal});
    }
    return values;
}

/// Each preset at absurd sizes and places, and with each of its inputs alone made absurd.
inline void forEachExtreme(const std::function<void(const Values&)>& check) {
    forEachPreset([&](const Values& preset, const Preset&) {
        for (const double factor : {0.0, 1e-320, 1e-30, 1e30}) {
            SCOPED_TRACE(factor);
            check(transformed(preset, factor));
        }
        check(transformed(preset, 1, Vec3(1e15)));
        check(transformed(preset, 0, Vec3(1e30)));
        for (std::size_t i = 0; i < preset.size(); ++i) {
            for (const double size : {0.0, 1e-310, 1e30}) {
                SCOPED_TRACE(testing::Message() << preset.spec(i).name << " at " << size);
                const Range range = preset.spec(i).range;
                Value value = preset.at(i);
                std::visit(Overloaded{[&](Vec3& v) {
                                          v = {size, std::max(-size, range.min), 0};
                                      },
                                      [&](Quat& q) { q = xyzw(size, 0, 0, 1e-310); },
                                      [&](Plane& plane) {
                                          plane = {{size, 0, 0}, {size, size, 0}, std::max(size, 1e-310)};
                                      },
                                      [&](double& x) {
                                          if (preset.spec(i).kind != InputKind::Integer &&
                                              (size > 0 || !range.excludesMin))
                                              x = std::clamp(size, range.min, range.max);
                                      },
                                      [](auto&) {}},
                           value);
                Values values = preset;
                values.set(i, value);
                if (values != preset)
                    check(values);
            }
        }
    });
}

} // namespace vl::test
