#include "tiling/cross/hazards.h"

#include "core/text.h"
#include "kernel/rules/ub_overflow.h"
#include "tiling/cross/kernel.h"
#include "tiling/cross/rules/axis_not_3.h"
#include "tiling/cross/rules/empty_tensor.h"
#include "tiling/cross/rules/idle_cores.h"
#include "tiling/cross/rules/poor_balance.h"
#include "tiling/cross/rules/scalar_path.h"
#include "tiling/cross/rules/short_rows.h"
#include "tiling/cross/rules/unaligned_rows.h"
#include "tiling/cross/suggestion.h"

#include <utility>

namespace opwright::tiling::cross {

namespace {

struct Explanation
{
    Message happens;
    Message advice;
};

struct CaseCheck
{
    const Rule* rule;
    bool (*applies)(const Tiling&);
    Explanation (*explain)(const Tiling&);
};

std::int64_t stridedRowBytes(const Tiling& tiling)
{
    // Only whether it reaches or divides by one copy matters, and the product could overflow.
    const std::int64_t length = tiling.intervalNum;
    return (length > copyBytes ? copyBytes + length % copyBytes : length) * tiling.elementBytes;
}

bool isStrided(const Tiling& tiling)
{
    return tiling.intervalNum > 1;
}

/// `loadPercent` without its division, which would be the slowest step of a sweep's rules.
bool isPoorlyBalanced(const Tiling& tiling)
{
    return 100.0 * static_cast<double>(tiling.vectors())
        < static_cast<double>(poorBalancePercent * tiling.blockDim)
        * static_cast<double>(busiestCoreVectors(tiling));
}

Message betterTile(const Tiling& tiling, Message otherwise)
{
    const std::optional<Tiling> suggested = suggest(tiling);
    return suggested && *suggested != tiling ? suggestionText(tiling, suggested)
                                             : std::move(otherwise);
}

Explanation explainOverflow(const Tiling& tiling)
{
    Message happens =
        Message::tr("the kernel needs {} bytes, but the UB has {}; that is {} too many",
                    withThousands(tiling.ubBytes), withThousands(tiling.ub),
                    withThousands(tiling.ubBytes - tiling.ub));
    const std::optional<Tiling> suggested = suggest(tiling);
    if (!suggested)
        return {
            happens,
            Message::tr("No tile fits in a UB this small. Set the UB size to at least {} bytes.",
                        withThousands(retiled(tiling, 1).ubBytes))};
    const std::string fitting = withThousands(suggested->tileDataNum);
    if (tiling.dtype == Dtype::Float16 && isStrided(tiling))
        return {
            happens,
            Message::tr(
                "The host counts 30 buffers for strided float16, but with its float32 scratch "
                "buffers the kernel needs the space of 34. Count 34, or use a tile of {} vectors.",
                fitting)};
    return {happens,
            Message::tr("The kernel rounds each buffer up to 32 bytes, and the host does not "
                        "account for that here. Use a tile of {} vectors.",
                        fitting)};
}

Explanation explainEmpty(const Tiling&)
{
    return {
        Message::tr("the tensor has 0 elements, and the vendor's function divides by zero before "
                    "it reaches its branch for empty tensors; the result of that branch is shown"),
        Message::tr("Test for an empty tensor before dividing by its axis sizes, or do not launch "
                    "the operator on one.")};
}

Explanation explainAxis(const Tiling& tiling)
{
    const std::int64_t uncovered = tiling.elements - tiling.vectors() * components;
    return {uncovered > 0
                ? Message::tr("the axis at dim has size {}, not 3; the tiling function accepts it "
                              "and leaves {} of {} elements unwritten",
                              tiling.axisExtent, withThousands(uncovered),
                              withThousands(tiling.elements))
                : Message::tr("the axis at dim has size {}, not 3; the tiling function accepts it "
                              "and treats any three consecutive elements as a vector",
                              tiling.axisExtent),
            Message::tr("Set dim to an axis of size 3. Only the API layer above the tiling "
                        "function checks this.")};
}

Explanation explainIdle(const Tiling& tiling)
{
    return {Message::tr("a tile count of {} leaves {} of {} cores idle",
                        withThousands(tiling.tiles), withThousands(tiling.cores - tiling.blockDim),
                        withThousands(tiling.cores)),
            betterTile(tiling,
                       Message::tr("Smaller tiles would not reduce the work of the busiest core. "
                                   "Pass more data in each call."))};
}

Explanation explainBalance(const Tiling& tiling)
{
    return {Message::tr("the busiest core has {} vectors and the mean is {}, so the others wait",
                        withThousands(busiestCoreVectors(tiling)),
                        withThousands(tiling.vectors() / tiling.blockDim)),
            betterTile(tiling,
                       Message::tr("Choose a shape whose tile count is a multiple of the {} cores.",
                                   withThousands(tiling.cores)))};
}

Explanation explainShortRows(const Tiling& tiling)
{
    return {
        Message::tr("a row has {} bytes, so every copy is padded to 32", stridedRowBytes(tiling)),
        Message::tr("Transpose the tensor so that at least {} elements follow the axis of 3.",
                    copyBytes / tiling.elementBytes)};
}

Explanation explainUnaligned(const Tiling& tiling)
{
    const std::int64_t copyLength = copyBytes / tiling.elementBytes;
    return {Message::tr("each row ends {} bytes past a multiple of 32, which takes a separate "
                        "padded copy",
                        stridedRowBytes(tiling) % copyBytes),
            Message::tr(
                "Pad rows from {} to {} elements, a multiple of {}.",
                withThousands(tiling.intervalNum),
                withThousands(static_cast<std::uint64_t>(ceilDiv(tiling.intervalNum, copyLength))
                              * static_cast<std::uint64_t>(copyLength)),
                copyLength)};
}

Explanation explainScalar(const Tiling& tiling)
{
    const std::string vectors = withThousands(busiestCoreVectors(tiling));
    if (tiling.grouped())
        return {Message::tr("group mode cannot use the vector unit, so vectors are computed one "
                            "by one, {} of them on the busiest core",
                            vectors),
                Message::tr("Transpose the tensor so that the axis of 3 is not the last, and use a "
                            "dtype of 16 bits or more.")};
    return {Message::tr("the kernel does not use the vector unit for {}, so vectors are computed "
                        "one by one, {} of them on the busiest core",
                        dtypeName(tiling.dtype), vectors),
            Message::tr("Use int16 or a wider dtype.")};
}

constexpr std::array caseChecks{
    CaseCheck{&rules::ubOverflow, [](const Tiling& t) { return !t.fits(); }, explainOverflow},
    CaseCheck{&rules::emptyTensor, [](const Tiling& t) { return t.elements == 0; }, explainEmpty},
    CaseCheck{&rules::axisNot3, [](const Tiling& t) { return t.axisExtent != components; },
              explainAxis},
    CaseCheck{&rules::idleCores,
              [](const Tiling& t) { return t.elements > 0 && t.blockDim < t.cores; }, explainIdle},
    CaseCheck{&rules::poorBalance, isPoorlyBalanced, explainBalance},
    CaseCheck{&rules::shortRows,
              [](const Tiling& t) { return isStrided(t) && stridedRowBytes(t) < copyBytes; },
              explainShortRows},
    CaseCheck{&rules::unalignedRows,
              [](const Tiling& t) {
                  const std::int64_t bytes = stridedRowBytes(t);
                  return isStrided(t) && bytes > copyBytes && bytes % copyBytes != 0;
              },
              explainUnaligned},
    CaseCheck{&rules::scalarPath, [](const Tiling& t) { return t.tiles > 0 && !usesVectorUnit(t); },
              explainScalar},
};

/// Unrolled, so that the compiler inlines each test.
template <std::size_t... Bit>
HazardMask maskOfRules(const Tiling& tiling, std::index_sequence<Bit...>)
{
    return ((caseChecks[Bit].applies(tiling) ? ruleBit(Bit) : 0U) | ...);
}

} // namespace

std::vector<HazardRule> hazardRules()
{
    std::vector<HazardRule> rules;
    rules.reserve(caseChecks.size());
    for (const CaseCheck& check : caseChecks)
        rules.push_back({std::string(check.rule->name), check.rule->severity});
    return rules;
}

HazardMask hazardMask(const Tiling& tiling)
{
    return maskOfRules(tiling, std::make_index_sequence<caseChecks.size()>());
}

std::vector<Hazard> hazardsOf(const Tiling& tiling)
{
    std::vector<Hazard> hazards;
    for (const CaseCheck& check : caseChecks) {
        if (!check.applies(tiling))
            continue;
        Explanation explanation = check.explain(tiling);
        Diagnostic finding = check.rule->finding(std::move(explanation.happens));
        finding.advice = std::move(explanation.advice);
        hazards.push_back(asHazard(std::move(finding)));
    }
    return hazards;
}

} // namespace opwright::tiling::cross
