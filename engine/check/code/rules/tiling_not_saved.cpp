#include "check/code/kernel_entries.h"
#include "check/code/tiling_structs.h"
#include "check/context.h"

namespace opwright::check {
namespace {

void findTilingDataNotSaved(Context& context)
{
    if (context.subject.get<KernelEntries>().all().empty())
        return;
    const auto& code = context.subject.get<CodeBase>();
    const auto saves = [](const CodeFiles& host) {
        return mentionedIn(
            host, {"SaveToBuffer", "SetDataPtr", "GetTilingData", "SetDataSize", "Append"});
    };
    for (const TilingStructs::Sent& sent : context.subject.get<TilingStructs>().sent()) {
        if (sent.layout == nullptr || sent.layout->fields.empty() || saves(code.host()))
            continue;
        const std::vector<Use> setters =
            callsIn(code.host(), {"set_" + sent.layout->fields.front().name});
        if (!setters.empty() && !saves(code.wholeHost()))
            context.report(tree::placeOf(*setters.front().token),
                           Message::tr("{} is filled, but never saved to the context, so the "
                                       "kernel gets no tiling data",
                                       sent.layout->name),
                           tree::placeOf(*sent.token), Message::tr("it is registered here"));
    }
}

} // namespace

extern const Check tilingNotSavedCheck = {
    .rule = {.name = "tiling-not-saved",
             .severity = Severity::Error,
             .summary = "The host fills a macro tiling struct, and never saves it to the context.",
             .reason =
                 "Such a struct is not copied to the context until it is saved, so the kernel "
                 "reads none of them.",
             .remedy = "Call `SaveToBuffer` with the data and capacity of `GetRawTilingData()`, "
                       "and then `SetDataSize`."},
    .run = findTilingDataNotSaved,
};

} // namespace opwright::check
