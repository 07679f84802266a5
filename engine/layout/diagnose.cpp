#include "layout/diagnose.h"

#include "layout/reorder.h"
#include "layout/rules/layout_incomplete.h"
#include "layout/rules/layout_invalid.h"
#include "layout/rules/layout_padding.h"
#include "layout/rules/layout_rules_differ.h"

#include <algorithm>

namespace opwright::layout {
namespace {

Diagnostic gapDiagnostic(const Struct& target, const Gap& gap)
{
    if (gap.kind == Gap::Kind::Invalid)
        return rules::layoutInvalid.finding(gap.message, gap.source, gap.range);
    Diagnostic found = rules::layoutIncomplete.finding(
        Message::tr("the layout of {} is incomplete: {}", target.name, gap.message), gap.source,
        gap.range);
    if (gap.kind != Gap::Kind::Unknown || !target.isTilingData())
        found.severity = Severity::Note;
    return found;
}

} // namespace

Diagnostic diagnosticAt(const Struct& target, const Field* field, const opwright::Rule& rule,
                        Message message)
{
    const bool inside = field != nullptr && field->source == target.source
        && target.range.contains(field->range.begin);
    return rule.finding(std::move(message), target.source,
                        inside ? field->range : target.nameRange);
}

Diagnostics diagnose(const Struct& target)
{
    Diagnostics found;
    for (const Gap& gap : target.gaps)
        found.push_back(gapDiagnostic(target, gap));
    const auto moved = std::ranges::find_if(target.fields, [](const Field& field) {
        const PerRule<Extent>& extent = field.extent;
        return extent.packed.offset && extent.packed.offset != extent.host.offset;
    });
    if (moved != target.fields.end() && moved->extent.host.offset) {
        found.push_back(
            diagnosticAt(target, &*moved, rules::layoutRulesDiffer,
                         Message::tr("{} is at {} in the packed struct, but at {} in the bytes "
                                     "that the host sends",
                                     target.name + '.' + moved->name, *moved->extent.packed.offset,
                                     *moved->extent.host.offset)));
    }
    if (const std::optional<Reordering> order = smallerOrder(target)) {
        found.push_back(
            diagnosticAt(target, nullptr, rules::layoutPadding,
                         Message::tr("{} would take {} bytes instead of {} with its fields "
                                     "sorted by alignment",
                                     target.name, order->size, *target.extent.host.size)));
        if (order->replacesSource)
            found.back().fix =
                Fix{Message::tr("Reorder the fields"), {{target.range, order->text}}, false};
    }
    return found;
}

void addStructDiagnostics(FileStructs& file)
{
    for (const StructPtr& each : file.structs)
        std::ranges::move(diagnose(*each), std::back_inserter(file.diagnostics));
}

} // namespace opwright::layout
