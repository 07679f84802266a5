#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

bool switchesAtomicsOn(const Token& token)
{
    return isAnyOf(token, {"SetAtomicAdd", "SetAtomicMax", "SetAtomicMin"});
}

bool switchesAtomicsOff(const Token& token)
{
    return isAnyOf(token, {"SetAtomicNone", "DisableDmaAtomic", "set_atomic_none"});
}

/// Whether some function switches the mode off without having switched it on, and so for another.
bool isSwitchedOffElsewhere(const CodeFiles& files)
{
    return std::ranges::any_of(files, [](const CodeFile* file) {
        for (const char* name : {"SetAtomicNone", "DisableDmaAtomic", "set_atomic_none"}) {
            for (const Token* off : file->mentions(name)) {
                const cpp::Declared* function = file->functionAround(off);
                if (function == nullptr || std::none_of(function->name, off, switchesAtomicsOn))
                    return true;
            }
        }
        return false;
    });
}

void findAtomicsLeftOn(Context& context)
{
    const auto& entries = context.subject.get<KernelEntries>();
    for (const CodeFile* file : entries.files()) {
        if (!file->holds("SetAtomic"))
            continue;
        for (const Use& on : callsIn({file}, {"SetAtomicAdd", "SetAtomicMax", "SetAtomicMin"})) {
            const cpp::Declared* function = file->functionAround(on.token);
            const auto switches = [](const Token& token) {
                return switchesAtomicsOff(token) || switchesAtomicsOn(token);
            };
            if (function == nullptr || std::any_of(on.token + 1, &function->body.back(), switches))
                continue;
            const KernelEntry* entry = entries.reaching(on);
            if (entry == nullptr
                || isSwitchedOffElsewhere(
                    context.subject.get<CodeBase>().wholeUnitOf(*entry->file)))
                continue;
            context.report(tree::placeOf(*on.token),
                           Message::tr("{} is never followed by SetAtomicNone", on.token->text),
                           tree::placeOf(function->body.data()[function->body.size()]),
                           Message::tr("the mode is still on here"));
        }
    }
}

} // namespace

extern const Check atomicLeftOnCheck = {
    .rule = {.name = "atomic-left-on",
             .severity = Severity::Warning,
             .summary = "The kernel switches an atomic mode on, and never off.",
             .reason = "The mode stays set on the core. Each later copy to global memory, also by "
                       "the next kernel, then adds to what is there instead of replacing it.",
             .remedy = "Call `SetAtomicNone()` after the last copy that is to be atomic."},
    .run = findAtomicsLeftOn,
};

} // namespace opwright::check
