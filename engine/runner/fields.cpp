#include "runner/fields.h"

#include "core/files.h"
#include "layout/bytes/decode.h"
#include "layout/bytes/value.h"
#include "layout/library.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// "ns::Tiling<4u>" as "Tiling".
std::string_view plainName(std::string_view name)
{
    name = name.substr(0, name.find('<'));
    return name.substr(name.rfind(':') + 1);
}

bool fits(const layout::Struct& candidate, const Plan& plan)
{
    return candidate.complete() && candidate.extent.host.size == plan.tilingData.size();
}

/// Without a name, the only tiling struct of the right size.
layout::StructPtr findTilingStruct(const Plan& plan, const std::vector<std::string>& files,
                                   const layout::Library& library)
{
    const std::string_view name = plainName(plan.structName);
    const bool isTemplate = plan.structName.ends_with('>');
    std::vector<layout::StructPtr> found;
    for (const std::string& path : files) {
        const Result<Source> source = readSource(path);
        if (!source
            || (*source)->bytes().find(name.empty() ? "Tiling" : name) == std::string_view::npos)
            continue;
        if (isTemplate) {
            const layout::StructPtr instance =
                library.find(*source, plan.structName).value_or(nullptr);
            if (instance && fits(*instance, plan))
                return instance;
            continue;
        }
        for (const layout::StructPtr& candidate : library.read(*source).structs) {
            if (fits(*candidate, plan) && candidate->name == name)
                return candidate;
            if (fits(*candidate, plan) && name.empty() && candidate->isTilingData())
                found.push_back(candidate);
        }
    }
    return found.size() == 1 ? found.front() : nullptr;
}

std::vector<TilingField> fieldsOf(const std::vector<layout::Slot>& slots)
{
    std::vector<TilingField> fields;
    std::size_t charted = 0;
    for (const layout::Slot& slot : slots) {
        for (std::size_t index = 0; index < slot.count; ++index) {
            const bool chart = index < maxChartedElements && charted < maxChartedFields;
            if (!chart && fields.size() >= maxShownFields)
                break;
            charted += chart ? 1 : 0;
            fields.push_back({slot.isArray() ? formatted("{}[{}]", slot.name, index) : slot.name,
                              slot.offset + index * slot.scalar.size, slot.scalar, chart});
        }
    }
    return fields;
}

} // namespace

Value TilingField::valueIn(std::string_view tilingData) const
{
    return std::visit([](auto number) { return Value(number); },
                      layout::readScalar(scalar, tilingData.substr(offset)));
}

Result<std::vector<TilingField>> tilingFields(const Plan& plan,
                                              const std::vector<std::string>& files,
                                              const std::vector<std::string>& includeFolders)
{
    // Headers first, since the struct is nearly always in one and they are quicker to read.
    std::vector<std::string> ordered = files;
    std::ranges::stable_partition(ordered,
                                  [](const std::string& path) { return path.ends_with(".h"); });
    const layout::StructPtr found =
        findTilingStruct(plan, ordered, layout::Library({.includeFolders = includeFolders}));
    if (!found)
        return inputError(Message::tr(
            "no struct was found for the {} bytes of tiling data, so its fields cannot be charted",
            plan.tilingData.size()));
    return layout::slotsOf(*found).map(fieldsOf);
}

} // namespace opwright::runner
