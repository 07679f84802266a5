#include "check/code/constants.h"
#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/code/tiling_structs.h"
#include "check/context.h"
#include "core/text.h"
#include "layout/compare.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// How the kernel's struct misreads the bytes of the host's; empty if it reads them rightly.
Message misreading(const layout::Struct& kernel, const layout::Struct& host)
{
    const layout::Side left{&kernel, layout::Rule::Host};
    const layout::Side right{&host, layout::Rule::Host};
    const std::uint64_t read = *kernel.extent.host.size;
    const std::uint64_t sent = *host.extent.host.size;
    if (read > sent)
        return Message::tr("the kernel reads {}, of {} bytes, but the host sends {}, of {} bytes",
                           kernel.name, read, host.name, sent);
    for (const layout::ComparedField& row : layout::compare(left, right).fields) {
        if (row.left == nullptr || row.right == nullptr || row.left->nested() != nullptr
            || row.right->nested() != nullptr)
            continue;
        if (row.leftExtent.offset != row.rightExtent.offset)
            return Message::tr(
                "the kernel reads '{}' of {} at byte {}, but the host's {} has it at byte {}",
                row.name, kernel.name, row.leftExtent.offsetText(), host.name,
                row.rightExtent.offsetText());
        const auto isFloat = [](const layout::Field* field) {
            return field->type->scalar.encoding >= layout::Encoding::Float;
        };
        if (row.leftExtent.size > row.rightExtent.size || isFloat(row.left) != isFloat(row.right))
            return Message::tr("the kernel reads '{}' of {} as {}, but the host's {} has it as {}",
                               row.name, kernel.name, row.left->typeText(), host.name,
                               row.right->typeText());
    }
    return {};
}

void checkKernelStruct(const Token& name, const KernelEntry& entry, Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    const auto& structs = context.subject.get<TilingStructs>();
    const std::vector<const layout::Struct*> found =
        structs.definedIn(code.ownUnitOf(*entry.file), name.text);
    if (found.size() != 1 || !found[0]->complete() || found[0]->form != layout::Form::Plain)
        return;
    const layout::Struct& read = *found[0];
    const TilingStructs::Sent* nearest = nullptr;
    for (const TilingStructs::Sent& sent : structs.sent()) {
        if (!code.onOneChip(*entry.file, *sent.file))
            continue;
        if (sent.layout == nullptr || sent.layout == &read || !sent.layout->complete()
            || misreading(read, *sent.layout).empty())
            return;
        if (nearest == nullptr || sent.layout->name == read.name)
            nearest = &sent;
    }
    // The host may also copy the kernel's own struct into the buffer.
    const auto usesIt = [&](const CodeFile* file) {
        return file->path() != read.source->path() && !file->mentions(name.text).empty()
            && std::ranges::count(code.wholeUnitOf(*file), read.source->path(), &CodeFile::path)
            > 0;
    };
    if (nearest != nullptr && std::ranges::none_of(code.wholeHost(), usesIt))
        context.report(tree::placeOf(name), misreading(read, *nearest->layout),
                       placeOf(*nearest->layout), Message::tr("the host's struct"));
}

/// A struct that the kernel names only in the tiling macros, and the host not at all.
void checkStructExists(const Token& name, const KernelEntry& entry, Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    const auto& structs = context.subject.get<TilingStructs>();
    const auto isKnownTo = [&](const CodeFiles& files) {
        return std::ranges::any_of(files, [&](const CodeFile* file) {
            return std::ranges::any_of(file->mentions(name.text), [](const Token* use) {
                return !containsAny(openingAround(use)[-1].text,
                                    {"GET_TILING_DATA", "REGISTER_TILING_DEFAULT"});
            });
        });
    };
    if (structs.sent().empty() || structs.sent().front().layout == nullptr || name.uncertain
        || std::ranges::count(structs.all(), name.text, &layout::Struct::name) > 0
        || isKnownTo(code.wholeUnitOf(*entry.file)) || code.lacksAnInclude(*entry.file)
        || isKnownTo(code.wholeHost()))
        return;
    const layout::Struct& sent = *structs.sent().front().layout;
    context
        .report(tree::placeOf(name),
                Message::tr("the kernel reads {}, which nothing defines; the host sends {}",
                            name.text, sent.name),
                placeOf(sent), Message::tr("the host's struct"))
        .fix = {Message::tr("Replace it with {}", sent.name), {{name.range(), sent.name}}, false};
}

/// The key of the `if (TILING_KEY_IS(…))` in whose block `use` stands.
std::optional<std::int64_t> keyAround(const Use& use, const CodeBase& code)
{
    const Token* block = openingAround(use.token);
    const Token* condition = openingAround(block - 1);
    if (!block[-1].is(")") || !condition[1].is("TILING_KEY_IS")
        || callAt(condition + 1).end != block - 1)
        return std::nullopt;
    return constantOf(expressionFrom(condition + 3), *use.file, code);
}

/// The host may register a struct for one key, as `Type_KEY`.
void checkStructOfKey(const Use& use, const Token& name, Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    const auto& structs = context.subject.get<TilingStructs>();
    const std::optional<std::int64_t> key = keyAround(use, code);
    const std::vector<const layout::Struct*> read = structs.definedIn(code.host(), name.text);
    // Chips with kernels of their own may use one key for different structs.
    const auto isOfOneChip = [&](const CodeFile* file) { return !code.chipOf(*file).empty(); };
    if (!key || read.size() != 1 || !read[0]->complete()
        || std::ranges::any_of(code.kernel(), isOfOneChip))
        return;
    const std::string registered =
        formatted("{}_{}", context.subject.definition()->opType.text, *key);
    for (const TilingStructs::Sent& sent : structs.sent()) {
        if (!openingAround(sent.token)[1].is(registered) || sent.layout == nullptr
            || !sent.layout->complete())
            continue;
        if (Message reason = misreading(*read[0], *sent.layout); !reason.empty())
            context.report(tree::placeOf(name), std::move(reason), tree::placeOf(*sent.token),
                           Message::tr("the host's struct for key {}", *key));
    }
}

void findOtherStructs(Context& context)
{
    for (const KernelEntry& entry : context.subject.get<KernelEntries>().all()) {
        const bool usesDefault = !entry.file->uses("GET_TILING_DATA").empty();
        for (const Use& use :
             callsIn({entry.file}, {"GET_TILING_DATA_WITH_STRUCT", "REGISTER_TILING_DEFAULT"})) {
            const Token* name = plainTypeName(expressionFrom(use.token + 2));
            if (name == nullptr)
                continue;
            checkStructExists(*name, entry, context);
            checkStructOfKey(use, *name, context);
            if (usesDefault || !use.token->is("REGISTER_TILING_DEFAULT"))
                checkKernelStruct(*name, entry, context);
        }
    }
}

} // namespace

extern const Check kernelStructCheck = {
    .rule = {.name = "kernel-struct",
             .severity = Severity::Error,
             .summary = "The kernel reads the tiling data as a struct with another layout than any "
                        "that the host sends.",
             .reason = "It reads past the data, or takes one field's bytes for another.",
             .remedy = "Use one struct on both sides, from one header."},
    .run = findOtherStructs,
};

} // namespace opwright::check
