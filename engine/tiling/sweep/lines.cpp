#include "tiling/sweep/lines.h"

#include "core/lists.h"
#include "core/text.h"
#include "tiling/case_options.h"

#include <algorithm>
#include <array>

namespace opwright::tiling {

namespace {

constexpr std::array<std::string_view, 4> lineKinds{"none", "dtype", "ub", "soc"};

std::vector<std::string> usualLineValues(const Description& description, const Request& base,
                                         Lines::By by)
{
    std::vector<std::string> values;
    std::string current;
    if (by == Lines::By::Dtype) {
        for (const Dtype dtype : leadDtypes(description))
            values.emplace_back(dtypeName(dtype));
        current = dtypeName(base.inputs.empty() ? Dtype() : base.inputs.front().dtype);
    } else if (by == Lines::By::Ub) {
        values = {"32K", "64K", "128K"};
        current = sizeText(static_cast<std::int64_t>(base.soc.ubBytes));
    } else {
        values = {"Ascend310P3", "Ascend910B2", "Ascend910B4", "Ascend950"};
        current = base.soc.name;
    }
    addOnce(values, current);
    return values;
}

} // namespace

Result<Lines> parseLines(std::string_view text)
{
    const std::size_t equals = text.find('=');
    const auto* const kind = std::ranges::find(lineKinds, trimmed(text.substr(0, equals)));
    if (kind == lineKinds.end())
        return usageError(Message::tr("'{}' is not a valid choice of lines; write dtype, ub or "
                                      "soc, or a list such as ub=64K,128K",
                                      abridged(text)));
    Lines lines{static_cast<Lines::By>(kind - lineKinds.begin()), {}};
    if (equals != std::string_view::npos)
        lines.values = lineValuesIn(text.substr(equals + 1));
    return lines;
}

std::vector<std::string> lineValuesIn(std::string_view list)
{
    std::vector<std::string> values;
    for (const std::string_view value : split(list, ',')) {
        if (!trimmed(value).empty())
            values.emplace_back(trimmed(value));
    }
    return values;
}

std::string linesText(const Lines& lines)
{
    return std::string(lineKinds[static_cast<std::size_t>(lines.by)])
        + (lines.values.empty() ? "" : '=' + joined(lines.values, ","));
}

Result<std::vector<Line>> resolveLines(const Description& description, const Request& base,
                                       const Lines& lines)
{
    if (lines.by == Lines::By::Nothing) {
        const std::string_view label =
            base.inputs.empty() ? description.name : dtypeName(base.inputs.front().dtype);
        return std::vector<Line>{{std::string(label), base}};
    }
    if (lines.values.size() > maxSweepLines)
        return inputError(Message::tr("a sweep has at most {} lines", maxSweepLines));

    std::vector<Line> resolved;
    for (const std::string& value :
         lines.values.empty() ? usualLineValues(description, base, lines.by) : lines.values) {
        CaseOptions options;
        if (lines.by == Lines::By::Dtype)
            options.dtype = value;
        else if (lines.by == Lines::By::Ub)
            options.ub = value;
        else if (value != base.soc.name) // The case's own chip keeps its UB size and cores.
            options.soc = value;
        Result<Request> request = applyOptions(description, base, options);
        if (!request)
            return Failure(request.error());
        resolved.push_back({value, std::move(*request)});
    }
    return resolved;
}

} // namespace opwright::tiling
