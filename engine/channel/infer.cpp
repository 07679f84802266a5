#include "channel/infer.h"

#include "channel/kernel_object.h"
#include "channel/object_verdict.h"
#include "channel/rules/other_chip.h"
#include "channel/source_verdict.h"

namespace opwright::channel {
namespace {

/// The answer where the kernel's code does not matter.
std::optional<Verdict> ruleVerdict(const ChannelRequest& request)
{
    const Soc& soc = request.soc;
    if (!soc.hasSplitCores()) {
        Verdict verdict{.channel = Channel::Mix,
                        .basis = Basis::Soc,
                        .reason = Message::tr("{} is of the family {}. Outside ascend910b and "
                                              "ascend910_93 the vendor's answer is always MIX.",
                                              soc.name, soc.family)};
        verdict.evidence.push_back({.kind = Basis::Soc,
                                    .name = soc.name,
                                    .message = Message::tr("the family is {}", soc.family)});
        return verdict;
    }
    if (request.method != Method::Shipped)
        return std::nullopt;
    return Verdict{.channel = Channel::Vec,
                   .basis = Basis::Shipped,
                   .reason = Message::tr("The vendor's script answers VEC for every kernel on {}, "
                                         "without reading it.",
                                         soc.family)};
}

Result<Verdict> objectVerdict(const Source& file, const ChannelRequest& request)
{
    std::optional<Verdict> byRule = ruleVerdict(request);
    if (!byRule)
        return judgeObject(file, request.method);
    const Result<ElfFile> object = readAscendObject(file->bytes());
    if (!object)
        return Failure(object.error());
    if (checkChip(*object).has_value() != request.soc.hasSplitCores())
        byRule->diagnostics.push_back(rules::otherChip.finding(
            Message::tr("the object was not built for {}", request.soc.name), file));
    return *byRule;
}

Result<Kernel> inferFromObject(const Source& file, const ChannelRequest& request)
{
    if (request.method == Method::Api || request.method == Method::Compile)
        return usageError(Message::tr(
            "{} is an object file, and the methods api and compile read source", file->path()));
    Result<Verdict> verdict = objectVerdict(file, request);
    if (!verdict)
        return inputError(Message::tr("{}: {}", file->path(), verdict.error().message));
    return Kernel{{}, std::move(*verdict)};
}

Result<Kernel> inferFromSource(const Source& file, const ChannelRequest& request)
{
    if (request.method == Method::Opcodes)
        return inputError(Message::tr("{} is not an ELF object, and the method opcodes needs one; "
                                      "for source, use compile or api",
                                      file->path()));
    return readKernelSource(file, request).and_then([&](const KernelSource& source) {
        return inferChannel(source, request);
    });
}

} // namespace

bool isObjectFile(const SourceText& file)
{
    return isElf(file.bytes()) || file.path().ends_with(".o");
}

Result<Kernel> inferChannel(const Source& file, const ChannelRequest& request)
{
    return isObjectFile(*file) ? inferFromObject(file, request) : inferFromSource(file, request);
}

Result<Kernel> inferChannel(const KernelSource& source, const ChannelRequest& request)
{
    std::optional<Verdict> byRule = ruleVerdict(request);
    Result<Verdict> verdict = byRule ? std::move(*byRule) : judgeSource(source, request);
    if (!verdict)
        return Failure(verdict.error());
    return Kernel{source.entries, std::move(*verdict)};
}

} // namespace opwright::channel
