#include "tiling/case_text.h"

#include "core/text.h"
#include "tiling/attribute_text.h"

#include <algorithm>

namespace opwright::tiling {

std::string shapePatternText(const Request& request, std::span<const Knob> knobs)
{
    const Shape& shape = request.inputs.front().shape;
    std::vector<std::string> extents(shape.size());
    std::ranges::transform(shape, extents.begin(),
                           [](std::int64_t n) { return std::to_string(n); });
    char letter = 'N';
    for (const Knob& knob : knobs) {
        bool shown = false;
        for (const Knob& part : partsOf(knob)) {
            if (part.isExtent() && part.input == 0) {
                extents[part.axis] = letter;
                shown = true;
            }
        }
        if (shown)
            --letter;
    }
    return shape.empty() ? shapeText(shape) : joined(extents, "x");
}

std::string caseText(const Request& request, const Varied& varied)
{
    std::vector<std::string> parts;
    if (!request.inputs.empty())
        parts.push_back(shapePatternText(request, varied.knobs));
    for (const Attribute& attribute : request.attributes) {
        if (std::ranges::count(varied.knobs, "attr." + attribute.name, knobName) == 0)
            parts.push_back(attribute.name + ' ' + abridged(attributeText(attribute.value)));
    }
    if (!request.inputs.empty() && !varied.dtype)
        parts.emplace_back(dtypeName(request.inputs.front().dtype));
    if (varied.soc)
        return joined(parts, ", ");

    const auto fixed = [&](Knob::Kind kind) {
        return std::ranges::count(varied.knobs, kind, &Knob::kind) == 0;
    };
    const Soc preset = presetOf(request.soc);
    parts.push_back(preset.name);
    if (request.soc.ubBytes != preset.ubBytes && fixed(Knob::Kind::Ub))
        parts.push_back("ub " + sizeText(static_cast<std::int64_t>(request.soc.ubBytes)));
    if (request.soc.cores != preset.cores && fixed(Knob::Kind::Cores))
        parts.push_back(formatted("cores {}", request.soc.cores));
    return joined(parts, ", ");
}

std::string inputsText(const Request& request)
{
    std::string text;
    for (const Tensor& input : request.inputs)
        text += formatted("{}[{}] ", dtypeName(input.dtype),
                          input.shape.empty() ? "" : shapeText(input.shape));
    return formatted("{}({})", text, request.soc.name);
}

} // namespace opwright::tiling
