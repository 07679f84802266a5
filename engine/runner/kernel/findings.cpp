#include "runner/kernel/findings.h"

#include "kernel/rules/ub_overflow.h"
#include "runner/kernel/kernel.h"
#include "runner/kernel/rules/atomic_left_on.h"
#include "runner/kernel/rules/buffer_uninitialised.h"
#include "runner/kernel/rules/cache_line_shared.h"
#include "runner/kernel/rules/cores_overlap.h"
#include "runner/kernel/rules/field_overflow.h"
#include "runner/kernel/rules/kernel_not_run.h"
#include "runner/kernel/rules/missing_sync.h"
#include "runner/kernel/rules/no_kernel_for_key.h"
#include "runner/kernel/rules/output_unwritten.h"
#include "runner/kernel/rules/past_buffer.h"
#include "runner/kernel/rules/queue_misuse.h"
#include "runner/kernel/rules/read_past_tensor.h"
#include "runner/kernel/rules/reads_unwritten.h"
#include "runner/kernel/rules/scratch_space.h"
#include "runner/kernel/rules/tiling_data_short.h"
#include "runner/kernel/rules/unaligned_operand.h"
#include "runner/kernel/rules/unsupported_dtype.h"
#include "runner/kernel/rules/write_past_tensor.h"
#include "runner/kernel/rules/wrong_result.h"
#include "runner/kernel/wording/wording.h"
#include "runner/rules/block_dim_above_cores.h"
#include "runner/rules/crash.h"
#include "runner/rules/hang.h"

namespace opwright::runner {
namespace {

Diagnostic unplaced(const Wording& words)
{
    const Fault fault = words.finding.fault;
    if (fault < Fault::ReadPastBuffer)
        return wordedForGlobalMemory(words);
    if (fault < Fault::UnsetLocal)
        return wordedForOperands(words);
    if (fault < Fault::TilingShort)
        return wordedForSetUp(words);
    if (fault < Fault::Unordered)
        return wordedForState(words);
    return fault < Fault::WrongResult ? wordedForPipes(words) : wordedForEnding(words);
}

Diagnostic placed(const Wording& words)
{
    const RunFacts& run = words.run;
    Diagnostic result = unplaced(words);
    const kernel::Place place = run.placeOf(words.finding.site);
    const RelatedPlace line = place.file.empty() ? run.entry : run.places.lineAt(place);
    result.source = line.source;
    result.range = line.range;
    if (!place.file.empty()) {
        if (const auto& stack = run.stacks[static_cast<std::size_t>(words.finding.site)];
            stack.size() > 1)
            words.relate(result, stack[1], Message::tr("called from here"));
    }
    return result;
}

bool restsOnGuessedShape(const device::Finding& finding, const Launch& launch)
{
    const bool isAboutSize = finding.fault == Fault::Unwritten
        || finding.fault == Fault::ReadPastTensor || finding.fault == Fault::WritePastTensor
        || finding.fault == Fault::PointerPastTensor || finding.fault == Fault::ReadsUnwritten;
    return isAboutSize && finding.region != device::none
        && launch.allocations[static_cast<std::size_t>(finding.region)].tensor.infersShape;
}

} // namespace

kernel::Place RunFacts::placeOf(std::int32_t site) const
{
    const auto index = static_cast<std::size_t>(site);
    return index < stacks.size() && !stacks[index].empty() ? stacks[index].front()
                                                           : kernel::Place();
}

std::string RunFacts::bufferAt(std::int32_t site) const
{
    const std::string name = places.bufferNamedAt(placeOf(site));
    return name.empty() ? "UB" : name;
}

Diagnostic diagnosticOf(const device::Finding& finding, const RunFacts& run)
{
    Diagnostic result = placed(Wording(finding, run));
    if (restsOnGuessedShape(finding, run.launch)) {
        result.severity = Severity::Note;
        result.message = Message::tr("{}; but the shape of that output is only a guess, since "
                                     "neither the case nor shape inference gives it",
                                     result.message);
    } else if (finding.afterData) {
        result.severity = Severity::Note;
        result.message = Message::tr("{}; but that may come from the made-up zeros that the kernel "
                                     "read, and the case is too large to try other data",
                                     result.message);
    }
    return result;
}

const std::vector<HazardRule>& kernelRules()
{
    static const std::vector<HazardRule> all = [] {
        std::vector<HazardRule> list;
        for (const Rule* rule : {&rules::ubOverflow,
                                 &rules::readPastTensor,
                                 &rules::writePastTensor,
                                 &rules::outputUnwritten,
                                 &rules::coresOverlap,
                                 &rules::cacheLineShared,
                                 &rules::pastBuffer,
                                 &rules::unalignedOperand,
                                 &rules::bufferUninitialised,
                                 &rules::queueMisuse,
                                 &rules::noKernelForKey,
                                 &rules::tilingDataShort,
                                 &rules::wrongResult,
                                 &rules::missingSync,
                                 &rules::readsUnwritten,
                                 &rules::fieldOverflow,
                                 &rules::unsupportedDtype,
                                 &rules::atomicLeftOn,
                                 &rules::scratchSpace,
                                 &rules::kernelNotRun,
                                 &rules::crash,
                                 &rules::hang})
            list.push_back({std::string(rule->name), rule->severity});
        for (const Rule* rule : {&rules::readPastTensor, &rules::writePastTensor,
                                 &rules::pastBuffer, &rules::missingSync, &rules::ubOverflow})
            list.push_back({std::string(rule->name), Severity::Warning});
        list.push_back({std::string(rules::blockDimAboveCores.name), Severity::Error});
        return list;
    }();
    return all;
}

} // namespace opwright::runner
