#include "tiling/cross/function.h"

#include "tiling/cross/adviser.h"
#include "tiling/cross/hazards.h"
#include "tiling/cross/kernel.h"
#include "tiling/cross/trace.h"

namespace opwright::tiling::cross {

namespace {

struct Gauge
{
    Measure measure;
    /// The member that it is, or else how it is computed.
    std::int64_t Tiling::* field = nullptr;
    Value (*compute)(const Tiling&) = nullptr;

    Value read(const Tiling& tiling) const
    {
        return field != nullptr ? Value(tiling.*field) : compute(tiling);
    }
};

const std::vector<Gauge>& gauges()
{
    using enum Measure::Unit;
    static const std::vector<Gauge> all{
        {{"tiles", Message::tr("Tile count"), Count, true}, &Tiling::tiles},
        {{"blockDim", Message::tr("Block dim"), Count, true, "idle-cores"}, &Tiling::blockDim},
        {{"tileDataNum", Message::tr("Tile size"), Count, true}, &Tiling::tileDataNum},
        {{"ubUse", Message::tr("UB use"), Percent, true, "ub-overflow", false, 100},
         nullptr,
         [](const Tiling& t) -> Value { return ubPercent(t); }},
        {{"balance", Message::tr("Core balance"), Percent, true, "poor-balance"},
         nullptr,
         [](const Tiling& t) -> Value { return loadPercent(t, t.blockDim); }},
        {{"coreUse", Message::tr("Use of all cores"), Percent},
         nullptr,
         [](const Tiling& t) -> Value { return loadPercent(t, t.cores); }},
        {{"busiestCore", Message::tr("Vectors on the busiest core")},
         nullptr,
         [](const Tiling& t) -> Value { return busiestCoreVectors(t); }},
        {{"ubBytes", Message::tr("UB bytes"), Bytes}, &Tiling::ubBytes},
        {{"intervalNum", Message::verbatim("intervalNum")}, &Tiling::intervalNum},
        {{"loopTimes", Message::verbatim("loopTimes")}, &Tiling::loopTimes},
        {{"tilingKey", Message::tr("Tiling key"), Key}, &Tiling::tilingKey},
        {{"workspace", Message::tr("Workspace"), Bytes}, &Tiling::workspace},
    };
    return all;
}

Description describeCross()
{
    const auto port = [](const char* name) {
        return Port{.name = name,
                    .dtypes = {dtypes.begin(), dtypes.end()},
                    .formats = {dtypes.size(), "ND"}};
    };
    Description description{.name = "Cross",
                            .inputs = {port("x"), port("y")},
                            .outputs = {port("z")},
                            .example = requestFor({8, 3, 100000}, 1, Dtype::Float16),
                            .rules = hazardRules(),
                            .wordNames = {fieldNames.begin(), fieldNames.end()},
                            .instant = true};
    for (const Gauge& gauge : gauges())
        description.measures.push_back(gauge.measure);
    return description;
}

/// Fills in one case of a batch. This runs millions of times, so a member that a double holds
/// exactly is stored without a call.
void record(const Batch& batch, std::size_t index, std::span<const Gauge* const> wanted,
            const Result<Tiling>& tiling)
{
    constexpr std::uint64_t firstInexact = std::uint64_t{1} << 53U;
    batch.hazards[index] = tiling ? hazardMask(*tiling) : noPlanBit;
    for (std::size_t column = 0; column < wanted.size(); ++column) {
        const auto field = wanted[column]->field;
        if (tiling && field != nullptr
            && static_cast<std::uint64_t>((*tiling).*field) < firstInexact)
            batch.results[column][index] = static_cast<double>((*tiling).*field);
        else
            batch.set(column, index, tiling ? wanted[column]->read(*tiling) : Value());
    }
}

class CrossFunction : public Function
{
public:
    const Description& description() const override { return m_description; }

    Result<Plan> plan(const Request& request, const Progress&) const override
    {
        return tilingOf(request).map(planOf);
    }

    Result<> evaluate(const Batch& batch, const Progress&) const override
    {
        Result<Case> input = caseOf(batch.base);
        if (!input)
            return Failure(input.error());
        Shape shape(input->shape.begin(), input->shape.end());
        input->shape = shape;

        // Each number that changes, with the knob that turns it. Cross reads only its first input.
        std::vector<std::pair<std::int64_t*, std::size_t>> turned;
        for (std::size_t knob = 0; knob < batch.knobs.size(); ++knob) {
            for (const Knob& part : partsOf(batch.knobs[knob])) {
                if (part.kind == Knob::Kind::Attribute)
                    turned.emplace_back(&input->dim, knob);
                else if (!part.isExtent())
                    turned.emplace_back(part.kind == Knob::Kind::Ub ? &input->ub : &input->cores,
                                        knob);
                else if (part.input == 0)
                    turned.emplace_back(&shape[part.axis], knob);
            }
        }
        std::vector<const Gauge*> wanted;
        wanted.reserve(batch.measures.size());
        for (const std::size_t measure : batch.measures)
            wanted.push_back(&gauges()[measure]);
        const std::int64_t* values = batch.values.data();
        const std::size_t knobs = batch.knobs.size();
        const std::size_t cases = batch.size();
        for (std::size_t index = 0; index < cases; ++index, values += knobs) {
            for (const auto& [number, knob] : turned)
                *number = values[knob];
            record(batch, index, wanted, tile(*input));
        }
        return {};
    }

    kernel::Trace trace(const Request& request, const Plan&, const Progress&) const override
    {
        const Result<Tiling> tiling = tilingOf(request);
        return tiling ? traceOf(*tiling) : kernel::Trace{.whyNot = tiling.error().message};
    }

    const Adviser* adviser() const override { return &m_adviser; }

private:
    CrossAdviser m_adviser;
    Description m_description = describeCross();
};

} // namespace

const FunctionPtr& function()
{
    static const FunctionPtr cross = std::make_shared<CrossFunction>();
    return cross;
}

Request requestFor(const Shape& shape, std::int64_t dim, Dtype dtype)
{
    const Tensor tensor{.shape = shape, .dtype = dtype};
    return {.inputs = {tensor, tensor},
            .outputs = {tensor},
            .attributes = {{"dim", dim}},
            .soc = defaultSoc()};
}

Result<Case> caseOf(const Request& request)
{
    const std::int64_t* dim = request.attributes.empty()
        ? nullptr
        : std::get_if<std::int64_t>(&request.attributes.front().value);
    if (request.inputs.empty() || dim == nullptr)
        return inputError(Message::tr("Cross needs an input and the integer attribute dim"));
    return Case{.shape = request.inputs.front().shape,
                .dim = *dim,
                .dtype = request.inputs.front().dtype,
                .ub = static_cast<std::int64_t>(request.soc.ubBytes),
                .cores = request.soc.cores,
                .ubBlockBytes = request.soc.ubBlockBytes};
}

Result<Tiling> tilingOf(const Request& request)
{
    return caseOf(request).and_then([](const Case& input) { return tile(input); });
}

Plan planOf(const Tiling& tiling)
{
    Plan plan{.ok = true,
              .blockDim = static_cast<std::uint32_t>(tiling.blockDim),
              .tilingKey = static_cast<std::uint64_t>(tiling.tilingKey),
              .tilingData = tilingData(tiling),
              .hazards = hazardsOf(tiling)};
    if (tiling.workspace > 0)
        plan.workspaces.push_back(static_cast<std::uint64_t>(tiling.workspace));
    for (const Gauge& gauge : gauges())
        plan.setValue(plan.measures.size(), gauge.read(tiling));
    return plan;
}

} // namespace opwright::tiling::cross
