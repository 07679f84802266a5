#include "runner/probe/wraps.h"

#include "core/text.h"
#include "layout/bytes/value.h"
#include "runner/rules/size_wrap.h"

#include <algorithm>
#include <cmath>

namespace opwright::runner {
namespace {

constexpr std::int64_t twoTo32 = std::int64_t{1} << 32U;
/// Extents are 3 times a power of two, so that a wrapped one is not 0.
constexpr std::int64_t firstExtent = 12;
constexpr std::int64_t mostElements = twoTo32 / 2 * 3;
/// What is left of a huge extent once it has wrapped.
constexpr std::int64_t wrapRemainder = 4096;
/// The steps over which a field must have doubled.
constexpr std::size_t steadySteps = 2;
constexpr std::size_t maxNamedFields = 4;

bool isNear(double value, double expected, double scale)
{
    return std::abs(value - expected) <= scale / 100 + 2;
}

ProbeFinding wrapFinding(Message message, Request request)
{
    Diagnostic finding = rules::sizeWrap.finding(std::move(message));
    finding.advice = Message::tr("Count elements and bytes in 64 bits, also in the tiling struct, "
                                 "or refuse so large a tensor.");
    return {asHazard(std::move(finding)), std::move(request), 1};
}

} // namespace

double fieldValue(const Plan& plan, const TilingField& field)
{
    return layout::toDouble(
        layout::readScalar(field.scalar, std::string_view(plan.tilingData).substr(field.offset)));
}

std::vector<TilingField> integerFields(const OperatorFunction& function, const Plan& plan)
{
    std::vector<TilingField> fields;
    bool known = false;
    for (std::size_t measure = 0; measure < function.description().measures.size(); ++measure) {
        const TilingField* field = function.fieldOf(plan, measure);
        known = known || field != nullptr;
        if (field != nullptr && field->scalar.encoding < layout::Encoding::Float)
            fields.push_back(*field);
    }
    for (std::size_t offset = 0;
         !known && offset + 4 <= plan.tilingData.size() && fields.size() < maxChartedFields;
         offset += 4)
        fields.push_back({formatted("@{}", offset), offset, {layout::Encoding::Unsigned, 4}});
    return fields;
}

bool alike(const Plan& left, const Plan& right)
{
    return left.ok && right.ok && left.tilingKey == right.tilingKey
        && left.structName == right.structName && left.tilingData.size() == right.tilingData.size();
}

WrapTest::WrapTest(Growth growth)
    : m_growth(std::move(growth))
{
    const std::int64_t others = m_growth.others();
    for (std::int64_t extent = firstExtent; extent <= mostElements / others; extent *= 2)
        m_extents.push_back(extent);
    m_steps = m_extents.size();
    m_extents.insert(m_extents.end(), {wrapRemainder, 2 * wrapRemainder});
    // The count of elements wraps at 2^32, and that of their bytes earlier.
    for (const std::int64_t elements : {twoTo32 / 2, twoTo32}) {
        if (elements % others == 0)
            m_extents.push_back(wrapRemainder + elements / others);
    }
}

std::vector<Request> WrapTest::cases() const
{
    std::vector<Request> requests;
    requests.reserve(m_extents.size());
    for (const std::int64_t extent : m_extents)
        requests.push_back(m_growth.at(extent));
    return requests;
}

std::optional<ProbeFinding> WrapTest::judge(const OperatorFunction& function,
                                            std::span<const Plan> plans)
{
    for (std::size_t step = steadySteps; step + 1 < m_steps; ++step) {
        if (!std::ranges::all_of(plans.subspan(step - steadySteps, steadySteps + 2),
                                 [&](const Plan& plan) { return alike(plan, plans[step]); }))
            continue;
        const std::vector<TilingField> fields = integerFields(function, plans[step]);
        for (const TilingField& field : fields) {
            if (std::optional<Wrap> wrap = wrapOf(field, fields, plans, step))
                m_wraps.push_back(std::move(*wrap));
        }
    }
    m_finding = m_wraps.empty()
        ? wholeWrap(plans)
        : fieldFinding(m_extents[m_wraps.front().step + 1], plans[m_wraps.front().step + 1]);
    return m_finding;
}

std::optional<WrapTest::Wrap> WrapTest::wrapOf(const TilingField& field,
                                               std::span<const TilingField> all,
                                               std::span<const Plan> plans, std::size_t step) const
{
    const double last = fieldValue(plans[step], field);
    const double next = fieldValue(plans[step + 1], field);
    constexpr double smallestTelling = 32;
    if (last < smallestTelling || next >= last
        || !isNear(2 * fieldValue(plans[step - 1], field), last, last)
        || !isNear(4 * fieldValue(plans[step - 2], field), last, last + 200))
        return std::nullopt;

    // What is lost is the field's own range, or its part of 2^32 elements or bytes.
    const double lost = 2 * last - next;
    const auto elements = static_cast<double>(m_extents[step] * m_growth.others());
    const double elementBytes = dtypeBits(m_growth.start.inputs.front().dtype) / 8.0;
    int bits = 0;
    for (const double unit : {1.0, elementBytes}) {
        if (isNear(lost, last / (elements * unit) * static_cast<double>(twoTo32), lost))
            bits = 32;
    }
    for (const int width : {32, field.scalar.size * 8}) {
        if (width <= 32 && isNear(lost, std::ldexp(1, width), lost))
            bits = width;
    }
    // A remainder drops in the same way, but then another field counts what it dropped.
    const bool carried = std::ranges::any_of(all, [&](const TilingField& other) {
        const double before = fieldValue(plans[step], other);
        return before <= 1 && before == fieldValue(plans[step - 2], other)
            && fieldValue(plans[step + 1], other) == before + 1;
    });
    if (bits == 0 || carried)
        return std::nullopt;
    return Wrap{field, step, last, bits};
}

std::optional<ProbeFinding> WrapTest::wholeWrap(std::span<const Plan> plans) const
{
    const Plan& small = plans[m_steps];
    const Plan& control = plans[m_steps + 1];
    if (control.ok && control.tilingData == small.tilingData)
        return std::nullopt;
    for (std::size_t huge = m_steps + 2; huge < plans.size(); ++huge) {
        if (!alike(small, plans[huge]) || plans[huge].tilingData != small.tilingData
            || small.tilingData.empty())
            continue;
        const Request request = m_growth.at(m_extents[huge]);
        return wrapFinding(
            Message::tr("a size wraps at 32 bits: shape {} gets the same tiling data as {}",
                        shapeText(request.inputs.front().shape),
                        shapeText(m_growth.at(wrapRemainder).inputs.front().shape)),
            request);
    }
    return std::nullopt;
}

ProbeFinding WrapTest::fieldFinding(std::int64_t extent, const Plan& plan) const
{
    const Wrap& wrap = m_wraps.front();
    const Request request = m_growth.at(extent);
    const double expected =
        wrap.value / static_cast<double>(m_extents[wrap.step]) * static_cast<double>(extent);
    const Message name = wrap.field.name.starts_with('@')
        ? Message::tr("the word at byte {} of the tiling data", wrap.field.offset)
        : Message::tr("the field '{}'", wrap.field.name);
    Message message = Message::tr(
        "{} wraps at {} bits: for shape {} it is {}, but smaller shapes suggest about {}", name,
        wrap.bits, shapeText(request.inputs.front().shape),
        formatted("{:.0f}", fieldValue(plan, wrap.field)), formatted("{:.0f}", expected));
    std::vector<std::string> further;
    for (const Wrap& other : m_wraps) {
        if (other.field.name != wrap.field.name && !other.field.name.starts_with('@')
            && further.size() < maxNamedFields
            && std::ranges::count(further, other.field.name) == 0)
            further.push_back(other.field.name);
    }
    if (!further.empty())
        message = Message::tr("{}; also wrapping: {}", message, joined(further, ", "));
    return wrapFinding(std::move(message), request);
}

std::optional<ProbeFinding> WrapTest::narrowed(Trial& trial) const
{
    std::optional<ProbeFinding> finding = m_finding;
    if (m_wraps.empty())
        return finding;
    constexpr std::int64_t parts = 32;
    const Wrap& wrap = m_wraps.front();
    std::int64_t sound = m_extents[wrap.step];
    std::int64_t wrapped = 2 * sound;
    const Plan before = trial.run(m_growth.at(sound));
    while (wrapped - sound > 1) {
        const std::int64_t stride = ceilDiv(wrapped - sound, parts);
        std::vector<Request> requests;
        for (std::int64_t extent = sound + stride; extent < wrapped; extent += stride)
            requests.push_back(m_growth.at(extent));
        for (const Plan& plan : trial.run(requests)) {
            if (alike(plan, before) && fieldValue(plan, wrap.field) < wrap.value) {
                wrapped = sound + stride;
                finding = fieldFinding(wrapped, plan);
                break;
            }
            sound += stride;
        }
    }
    // A remainder drops too, but not where a count passes a power of two.
    const double value = wrap.value / static_cast<double>(m_extents[wrap.step]);
    const auto isAtPowerOfTwo = [&](double each) {
        const double bits = std::log2(each * static_cast<double>(wrapped));
        return std::abs(bits - std::round(bits)) < 0.01;
    };
    return isAtPowerOfTwo(static_cast<double>(m_growth.others()))
            || (isAtPowerOfTwo(value) && wrap.value > std::ldexp(1, wrap.bits - 3))
        ? finding
        : std::nullopt;
}

} // namespace opwright::runner
