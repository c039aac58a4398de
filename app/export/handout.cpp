#include "app/export/handout.hpp"

#include "app/check/comparison_figure.hpp"
#include "app/draw/typeset.hpp"
#include "app/export/svg.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

constexpr std::string_view pageCss = R"(
body{max-width:56em;margin:2em auto;padding:0 1em;line-height:1.45}
h1{font-size:1.9em}
section{margin:2.2em 0;padding-top:1em;border-top:1px solid var(--rule);break-inside:avoid}
figure{margin:0}
svg{display:block;max-width:100%;height:auto}
figcaption{margin:.6em 0;font-size:1.1em;white-space:pre-line}
ol{columns:20em;column-gap:2.5em;font-size:.92em}
li{margin-bottom:.7em;break-inside:avoid}
li::marker,summary,.note{color:var(--grey)}
.note{font-size:.92em}
table{display:inline-table;vertical-align:middle;border:solid;border-width:0 1px;border-radius:.3em;font-size:.92em}
td{padding:0 .4em;text-align:right}
@media print{body{margin:0 auto}section+section{break-before:page;border:0}}
)";

class HandoutEncoder final : public Encoder {
public:
    HandoutEncoder(Slides slides, std::string title, const StillOptions& options)
        : slides_(std::move(slides)), title_(std::move(title)), options_(options) {
        body_ = "<h1>" + html(words(title_, Hue::Ink, TextStyle::Bold)) + "</h1>\n";
    }

    [[nodiscard]] double progress() const override {
        return static_cast<double>(doneCount_) / static_cast<double>(slides_.size());
    }

private:
    bool step(const Budget& budget) override {
        if (doneCount_ == slides_.size()) {
            setBytes(wholePage());
            return true;
        }
        const Slide& slide = slides_[doneCount_];
        if (!painter_)
            painter_.emplace(slide, options_, typeface_);
        if (painter_->advance(budget)) {
            body_ += section(slide, ++doneCount_, painter_->takePicture());
            painter_.reset();
        }
        return false;
    }

    std::string html(const Text& text) {
        for (const PlacedGlyph& placed : typeset(text, {10}, {*options_.theme, typeface_, 1}).glyphs)
            fonts_.add(placed.glyph);
        std::string out;
        for (const auto& piece : text)
            out += std::visit([&](const auto& part) { return htmlOf(part); }, piece);
        return out;
    }

    std::string section(const Slide& slide, std::size_t number, const Picture& picture) {
        const Preset* preset = slide.values.preset();
        std::string caption = slide.captionOrTask();
        if (caption.empty())
            caption = preset != nullptr ? preset->caption : slide.values.scene().answer(slide.values).status->meaning;
        std::string steps = stepsOf(slide.values);
        if (slide.notes.exercise && slide.notes.exercise->kind == Exercise::Kind::Predict)
            steps = "<details><summary>" + html(words("The answer", Hue::Grey)) + "</summary>" + steps + "</details>";
        return fmt::format(
            "<section id=\"slide-{0}\"><figure>\n{1}<figcaption>{2} {3}</figcaption></figure>\n{4}</section>\n", number,
            svgElement(picture, options_.size, options_.theme->paper, fmt::format("s{}-", number), fonts_),
            html(words(fmt::format("{}.", number), Hue::Ink, TextStyle::Bold)), html(words(caption)), steps);
    }

    [[nodiscard]] std::string htmlOf(const Run& run) const {
        const Face face = run.style == TextStyle::Bold     ? Face::Bold
                          : run.style == TextStyle::Symbol ? Face::Italic
                                                           : Face::Regular;
        if (face == Face::Regular && run.hue == Hue::Ink && run.style != TextStyle::Subscript)
            return escaped(run.text);
        return fmt::format(R"(<{0} class="{1}" style="color:{2}">{3}</{0}>)",
                           run.style == TextStyle::Subscript ? "sub" : "span", FontUse::classOf(face),
                           cssColor((*options_.theme)(run.hue)), escaped(run.text));
    }

    [[nodiscard]] std::string htmlOf(const Table& table) const {
        std::string out = fmt::format(R"(<table style="color:{}">)", cssColor((*options_.theme)(table.hue)));
        for (std::size_t i = 0; i < table.cells.size(); ++i)
            out.append(i % table.columns == 0 ? "<tr><td>" : "<td>").append(escaped(table.cells[i]));
        return out + "</table>";
    }

    std::string stepsOf(const Values& values) {
        const ComparedFigure shown(values, options_.strictness, options_.notation);
        std::string out = "<ol>\n";
        for (const Step& step : shown.figure.steps()) {
            const FormattedStep text = formatStep(step, options_.notation);
            out += fmt::format("<li><div>{}</div><div>{} {}</div><div class=\"note\">{}</div></li>\n",
                               html(text.formula), html(text.numbers), html(text.outcome), html(text.sentence));
        }
        return out + "</ol>\n";
    }

    [[nodiscard]] std::string wholePage() const {
        const Theme& theme = *options_.theme;
        return fmt::format(
            "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';style-src "
            "'unsafe-inline';font-src "
            "data:;img-src data:\">\n"
            "<title>{}</title>\n<style>\n{}body{{color:{};background:{};--grey:{};--rule:{}}}{}</style></head>\n"
            "<body class=\"regular\">\n{}</body></html>\n",
            escaped(title_), fonts_.css(), cssColor(theme.ink()), cssColor(theme.paper), cssColor(theme(Hue::Grey)),
            cssColor(theme.rule), pageCss, body_);
    }

    Slides slides_;
    std::string title_;
    StillOptions options_;
    Typeface typeface_;
    FontUse fonts_;
    std::string body_;
    std::size_t doneCount_ = 0;
    std::optional<StillPainter> painter_;
};

} // namespace

std::unique_ptr<Encoder> handoutEncoder(Slides slides, std::string title, StillOptions options) {
    options.hasSteps = false;
    options.hasCaption = false;
    return std::make_unique<HandoutEncoder>(std::move(slides), std::move(title), options);
}

} // namespace vl
