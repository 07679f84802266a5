#include "check/code/constants.h"
#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

bool mayScheduleTogether(const CodeFiles& host, const CodeFile& kernel, const CodeBase& code)
{
    return std::ranges::any_of(host, [&](const CodeFile* file) {
        return code.onOneChip(*file, kernel)
            && std::ranges::any_of(file->mentions("SetScheduleMode"), [&](const Token* call) {
                   return constantOf(expressionFrom(call + 2), *file, code) != 0;
               });
    });
}

/// Where the host that serves `kernel` chooses the number of cores; no file if that is not its own.
Use launchOf(const CodeFile& kernel, const CodeBase& code)
{
    Use found;
    for (const Use& call : callsIn(code.host(), {"SetBlockDim", "SetSimdNumBlocks"})) {
        if (!isMember(call.token) || !code.onOneChip(*call.file, kernel)
            || constantOf(expressionFrom(call.token + 2), *call.file, code) == 1)
            continue;
        if (found.file == nullptr || code.chipOf(*call.file).empty() == code.chipOf(kernel).empty())
            found = call;
    }
    return found;
}

void findSyncWithoutScheduleMode(Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    const auto& entries = context.subject.get<KernelEntries>();
    std::set<const KernelEntry*> reported{nullptr};
    for (const CodeFile* file : entries.files()) {
        if (!file->holds("SyncAll") || mayScheduleTogether(code.host(), *file, code))
            continue;
        for (const Use& sync : callsIn({file}, {"SyncAll"})) {
            const KernelEntry* entry = isDeclaredAt(sync.token) ? nullptr : entries.reaching(sync);
            if (!reported.insert(entry).second || entry->file->holds("__schedmode__"))
                continue;
            const CodeFile& kernel = code.chipOf(*file).empty() ? *entry->file : *file;
            const Use launch = launchOf(kernel, code);
            if (launch.file != nullptr && !mayScheduleTogether(code.wholeHost(), kernel, code))
                context.report(tree::placeOf(*sync.token),
                               Message::tr("the kernel waits for all cores, but the host never "
                                           "calls SetScheduleMode(1)"),
                               tree::placeOf(*launch.token),
                               Message::tr("the host chooses the cores here"));
        }
    }
}

} // namespace

extern const Check syncWithoutScheduleModeCheck = {
    .rule = {.name = "sync-without-schedule-mode",
             .severity = Severity::Warning,
             .summary = "The kernel calls `SyncAll`, and the tiling function never calls "
                        "`SetScheduleMode(1)`.",
             .reason =
                 "Without that mode the cores may start one by one. Two such kernels on different "
                 "streams can then each hold some cores and wait for the rest forever.",
             .remedy = "Call `context->SetScheduleMode(1)` wherever the tiling function chooses a "
                       "kernel that waits."},
    .run = findSyncWithoutScheduleMode,
};

} // namespace opwright::check
