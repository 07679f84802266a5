#include "check/code/kernel_entries.h"
#include "check/context.h"
#include "core/files.h"
#include "tree/definition/type_names.h"

namespace opwright::check {
namespace {

void findMisnamedEntry(Context& context)
{
    const auto& entries = context.subject.get<KernelEntries>();
    const tree::Definition* definition = context.subject.definition();
    if (!entries.all().empty() || entries.others().size() != 1 || !definition->complete())
        return;
    const KernelEntry& entry = entries.others().front();
    const std::string wanted = tree::snakeCase(definition->opType.text);
    // In a file of another name, it may be another operator's kernel.
    if (fileNameOf(entry.file->path()) != wanted + ".cpp" || !entry.file->mentions(wanted).empty()
        || entry.file->mentions(entry.token->text).size() > 1)
        return;
    context
        .report(tree::placeOf(*entry.token),
                Message::tr("the kernel is named {}, but the build looks for {}", entry.token->text,
                            wanted),
                definition->opType.place, Message::tr("the name follows from the operator's type"))
        .fix = {Message::tr("Rename it to {}", wanted), {{entry.token->range(), wanted}}, false};
}

} // namespace

extern const Check entryNameCheck = {
    .rule = {.name = "entry-name",
             .severity = Severity::Error,
             .summary = "The kernel's entry is not named after the operator.",
             .reason = "The build calls the function that has the operator's type in snake case, "
                       "or the name that `opInterface.value` gives.",
             .remedy = "Rename the function, or set `opInterface.value` in the chip's config."},
    .run = findMisnamedEntry,
};

} // namespace opwright::check
