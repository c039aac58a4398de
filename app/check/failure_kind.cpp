#include "app/check/failure_kind.hpp"

#include <fmt/format.h>

namespace vl {

FailureKind::FailureKind(const JudgedCase& failed)
    : fault(failed.verdict.failure->fault), result(failed.verdict.failure->result),
      detail(failed.verdict.failure->detail), mistake(fault == Fault::NotFinite ? "" : failed.answer.mistake) {
    if (failed.asked.scene().statuses()[failed.reference.status].kind == StatusKind::EdgeCase)
        edge = failed.reference.status;
}

std::string FailureKind::subject(const Scene& scene) const {
    std::string text(scene.results()[result].name);
    if (fault == Fault::BrokenInvariant && detail != hasUnitLength)
        text = detail;
    else if (!detail.empty())
        text.append(" ").append(detail);
    return edge ? fmt::format("{}, when {}", text, scene.statuses()[*edge].word) : text;
}

} // namespace vl
