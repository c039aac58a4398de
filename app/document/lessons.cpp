#include "app/document/lessons.hpp"

#include "scenes/kit/error.hpp"

namespace vl {

namespace embedded {
std::string_view vectorsLesson();
std::string_view planesLesson();
std::string_view hitsLesson();
std::string_view rotationsLesson();
std::string_view matricesLesson();
std::string_view camerasLesson();
std::string_view float32Lesson();
} // namespace embedded

std::span<const Lesson> lessons() {
    static constexpr std::array<Lesson, 7> all{{{"vectors", "Vectors and lines", embedded::vectorsLesson},
                                                {"planes", "Planes", embedded::planesLesson},
                                                {"hits", "Rays and hits", embedded::hitsLesson},
                                                {"rotations", "Rotations", embedded::rotationsLesson},
                                                {"matrices", "Matrices", embedded::matricesLesson},
                                                {"cameras", "Cameras and seeing", embedded::camerasLesson},
                                                {"float32", "When float32 breaks", embedded::float32Lesson}}};
    return all;
}

const Lesson& findLesson(std::string_view name) {
    return lessons()[indexOfName(namesOf(lessons()), name, "lesson")];
}

} // namespace vl
