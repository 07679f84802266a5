#include "channel/source_verdict.h"

#include "channel/api_use.h"
#include "channel/compile.h"
#include "channel/declarations.h"
#include "channel/rules/compile_failed.h"
#include "channel/rules/cube_in_vector_kernel.h"
#include "channel/rules/no_entry_function.h"
#include "channel/undeclared.h"
#include "core/process.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::channel {
namespace {

constexpr std::size_t maxNamedIncludes = 8;

/// With it the SDK's matmul runs on the cube core alone, and starts no server.
bool definesCubeOnly(const KernelSource& kernel)
{
    return std::ranges::count(kernel.unit.definedMacros, "ASCENDC_CUBE_ONLY") > 0;
}

/// An API that both sides of a core use is listed once, with the larger count.
std::vector<Evidence> apiUseOf(const KernelSource& kernel)
{
    std::vector<Evidence> uses;
    for (const cpp::Tokens side : kernel.sides()) {
        for (Evidence& use : findApiUse(side)) {
            const auto known = std::ranges::find(uses, use.name, &Evidence::name);
            if (known == uses.end())
                uses.push_back(std::move(use));
            else
                known->count = std::max(known->count, use.count);
        }
    }
    std::ranges::stable_partition(uses, [](const Evidence& use) { return use.units.cube; });
    return uses;
}

Verdict gatherEvidence(const KernelSource& kernel, const ChannelRequest& request)
{
    Verdict verdict;
    verdict.diagnostics = kernel.unit.diagnostics;
    for (const cpp::Include& include : kernel.unit.missingIncludes) {
        const bool isStandard = include.angled && include.name.find('/') == std::string::npos;
        if (!isStandard && !isSdkHeader(include.name))
            verdict.missingIncludes.push_back(include.name);
    }
    if (kernel.isForOtherChips)
        verdict.evidence.push_back(
            {.kind = Basis::Soc,
             .name = request.soc.name,
             .message = Message::tr("the file is not for {}, so other chips' branches are read",
                                    request.soc.family)});
    if (request.method == Method::Auto)
        addDeclarations(kernel, verdict);
    for (Evidence& use : apiUseOf(kernel)) {
        // The vendor looks for KfcServer after preprocessing, where these macros have become it.
        if (use.name.starts_with("REGIST_") && !definesCubeOnly(kernel)) {
            use.units = bothUnits;
            use.message = Message::tr("{} starts a KfcServer", use.name);
        }
        verdict.evidence.push_back(std::move(use));
    }
    return verdict;
}

void warnOfCubeUse(Verdict& verdict)
{
    const auto use = std::ranges::find_if(verdict.evidence, [](const Evidence& fact) {
        return fact.kind == Basis::Api && fact.units.cube;
    });
    if (verdict.units->cube || use == verdict.evidence.end())
        return;
    verdict.diagnostics.push_back(rules::cubeInVectorKernel.finding(
        Message::tr("the kernel is declared vector only ({}), but {} needs the cube unit",
                    verdict.launchText(), use->name),
        use->source, use->range));
}

bool decideByKfcServer(Verdict& verdict)
{
    const auto others = std::ranges::stable_partition(
        verdict.evidence, [](const Evidence& fact) { return fact.units == bothUnits; });
    if (others.size() == verdict.evidence.size())
        return false;
    verdict.decide(
        Basis::Api, bothUnits,
        Message::tr(
            "The kernel runs a KfcServer, through which vector cores pass work to a cube core."));
    verdict.launchTypes = {inferredKernelType(bothUnits, false)};
    return true;
}

Result<> decideByCompiler(Verdict& verdict, const KernelSource& kernel,
                          const ChannelRequest& request)
{
    return compileAndCount(kernel.source()->path(), request).map([&](const OpcodeCounts& counts) {
        verdict.addOpcodes(counts);
        verdict.decideByOpcodes(Message::tr("The kernel was compiled for the cube core and the "
                                            "vector core, and its instructions were classified."));
    });
}

void decideByDefault(Verdict& verdict)
{
    verdict.channel = Channel::Vec;
    verdict.basis = Basis::Default;
    const std::span<const std::string> missing = verdict.missingIncludes;
    if (missing.empty()) {
        verdict.reason = Message::tr(
            "No evidence was found, so this is the answer that the vendor's script always gives.");
        return;
    }
    const std::string names =
        joined(missing.first(std::min(missing.size(), maxNamedIncludes)), ", ")
        + (missing.size() > maxNamedIncludes ? ", …" : "");
    verdict.reason = Message::tr("No evidence was found, so this is the answer that the vendor's "
                                 "script always gives. These includes were not found: {}.",
                                 names);
}

void decideByApis(Verdict& verdict)
{
    Units used;
    for (const Evidence& fact : verdict.evidence)
        used |= fact.units;
    if (used == bothUnits)
        verdict.decide(Basis::Api, used,
                       Message::tr("The source uses cube and vector APIs. A cube-only kernel that "
                                   "includes vector code looks the same."));
    else if (used.cube)
        verdict.decide(Basis::Api, used, Message::tr("The source uses cube APIs only."));
    else if (used.vector)
        verdict.decide(Basis::Api, used, Message::tr("The source uses vector APIs only."));
    else
        decideByDefault(verdict);
}

} // namespace

Result<Verdict> judgeSource(const KernelSource& kernel, const ChannelRequest& request)
{
    Verdict verdict = gatherEvidence(kernel, request);
    if (request.method == Method::Compile)
        return decideByCompiler(verdict, kernel, request).map([&] { return std::move(verdict); });

    if (verdict.decideByTypes(Basis::Declared, Message::tr("The kernel declares its type."))) {
        addUndeclaredCode(kernel, verdict);
        warnOfCubeUse(verdict);
        return verdict;
    }
    if (decideByKfcServer(verdict))
        return verdict;
    if (request.method == Method::Auto && findProgram(request.compiler)) {
        const Result<> compiled = decideByCompiler(verdict, kernel, request);
        if (compiled)
            return verdict;
        verdict.diagnostics.push_back(
            rules::compileFailed.finding(compiled.error().message, kernel.source()));
    }
    decideByApis(verdict);
    if (verdict.basis == Basis::Default && kernel.entries.empty())
        verdict.diagnostics.push_back(rules::noEntryFunction.finding(
            Message::tr("the file has no __global__ entry function, so it may not be a kernel"),
            kernel.source()));
    return verdict;
}

} // namespace opwright::channel
