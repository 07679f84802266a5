#include "layout/diagnose.h"

#include "layout/reorder.h"

#include <algorithm>

namespace opwright::layout {
namespace {

Diagnostic gapDiagnostic(const Struct& target, const Gap& gap)
{
    if (gap.kind == Gap::Kind::Invalid)
        return {"layout-invalid", Severity::Error, gap.message, gap.source, gap.range};
    const bool matters = gap.kind == Gap::Kind::Unknown && target.isTilingData();
    return {"layout-incomplete", matters ? Severity::Warning : Severity::Note,
            Message::tr("the layout of {} is incomplete: {}", target.name, gap.message), gap.source,
            gap.range};
}

} // namespace

Diagnostic diagnosticAt(const Struct& target, const Field* field, const char* rule,
                        Severity severity, Message message)
{
    const bool inside = field != nullptr && field->source == target.source
        && target.range.contains(field->range.begin);
    return {rule, severity, std::move(message), target.source,
            inside ? field->range : target.nameRange};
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
            diagnosticAt(target, &*moved, "layout-rules-differ", Severity::Note,
                         Message::tr("{} is at {} in the packed struct, but at {} in the bytes "
                                     "that the host sends",
                                     target.name + '.' + moved->name, *moved->extent.packed.offset,
                                     *moved->extent.host.offset)));
    }
    if (const std::optional<Reordering> order = smallerOrder(target)) {
        found.push_back(
            diagnosticAt(target, nullptr, "layout-padding", Severity::Note,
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
