#include "runner/function.h"

#include "core/text.h"
#include "kernel/trace.h"
#include "layout/bytes/value.h"
#include "runner/child/faults.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>
#include <thread>

namespace opwright::runner {
namespace {

/// Fewer would not pay for starting another.
constexpr std::size_t fewestCasesPerProcess = 4096;

/// The measures that every operator has; its fields follow.
enum CommonMeasure : std::size_t { BlockDim, TilingKey, Workspace, TilingBytes };

/// What a sweep's CSV and JSON have beside the measures.
bool isSweepColumn(std::string_view name)
{
    return name == "line" || name == "hazards" || parseKnob(name).has_value();
}

const std::vector<Measure>& commonMeasures()
{
    using Unit = Measure::Unit;
    static const std::vector<Measure> measures{
        {"blockDim", Message::tr("Block dim"), Unit::Count, true},
        {"tilingKey", Message::tr("Tiling key"), Unit::Key, true},
        {"workspace", Message::tr("Workspace"), Unit::Bytes, true},
        {"tilingBytes", Message::tr("Tiling data"), Unit::Bytes, true}};
    return measures;
}

Measure fieldMeasure(const TilingField& field)
{
    const bool taken = std::ranges::count(commonMeasures(), field.name, &Measure::key) > 0
        || isSweepColumn(field.name);
    const std::string key = taken ? "tiling." + field.name : field.name;
    const bool real = field.scalar.encoding >= layout::Encoding::Float;
    return {key, Message::verbatim(key), real ? Measure::Unit::Real : Measure::Unit::Count};
}

} // namespace

OperatorFunction::OperatorFunction(std::shared_ptr<const Operator> target, Definition definition,
                                   Request example)
    : m_target(std::move(target))
    , m_definition(std::move(definition))
    , m_description{.name = m_definition.opType,
                    .folder = m_target->folder(),
                    .inputs = m_definition.inputs,
                    .outputs = m_definition.outputs,
                    .example = std::move(example),
                    .measures = commonMeasures(),
                    .rules = faultRules()}
{
}

void OperatorFunction::addStruct(const Plan& plan, const std::vector<TilingField>& fields)
{
    m_structs.push_back({plan.structName, plan.tilingData.size(), fields, {}});
    std::vector<Measure>& measures = m_description.measures;
    for (const TilingField& field : fields) {
        if (!field.charted)
            continue;
        Measure measure = fieldMeasure(field);
        const auto same = std::ranges::find(measures, measure.key, &Measure::key);
        m_structs.back().charted.emplace(static_cast<std::size_t>(same - measures.begin()), field);
        if (same == measures.end())
            measures.push_back(std::move(measure));
        else if (measure.unit == Measure::Unit::Real)
            same->unit = measure.unit;
    }
}

bool OperatorFunction::lacksStructOf(const Plan& plan) const
{
    return plan.ok && !plan.tilingData.empty() && m_structs.size() < maxChartedStructs
        && structOf(plan.structName, plan.tilingData.size()) == nullptr;
}

const TilingField* OperatorFunction::fieldOf(const Plan& plan, std::size_t measure) const
{
    return plan.ok ? fieldOf(plan.structName, plan.tilingData.size(), measure) : nullptr;
}

const OperatorFunction::TilingStruct* OperatorFunction::structOf(std::string_view name,
                                                                 std::size_t bytes) const
{
    const auto found = std::ranges::find_if(m_structs, [&](const TilingStruct& each) {
        return each.bytes == bytes && each.name == name;
    });
    return found != m_structs.end() ? &*found : nullptr;
}

const TilingField* OperatorFunction::fieldOf(std::string_view structName, std::size_t bytes,
                                             std::size_t measure) const
{
    const TilingStruct* filled = structOf(structName, bytes);
    if (filled == nullptr)
        return nullptr;
    const auto field = filled->charted.find(measure);
    return field != filled->charted.end() ? &field->second : nullptr;
}

Result<Plan> OperatorFunction::plan(const Request& request, const Progress& progress) const
{
    return plans({&request, 1}, Logging::All, progress).map([](std::vector<Plan> all) {
        return std::move(all.front());
    });
}

Result<std::vector<Plan>> OperatorFunction::plans(std::span<const Request> requests,
                                                  Logging logging, const Progress& progress) const
{
    std::vector<Plan> all;
    const auto take = [&](std::size_t, Plan plan, const Outcome& outcome) {
        for (std::size_t index = 0; index < m_description.measures.size(); ++index)
            plan.setValue(index, measureOf(index, outcome));
        all.push_back(std::move(plan));
    };
    return m_target->run(requests, logging, progress, take).map([&] { return std::move(all); });
}

std::string OperatorFunction::measureText(const Plan& plan, std::size_t index) const
{
    if (index == TilingKey)
        return std::to_string(plan.tilingKey);
    if (const TilingField* field = fieldOf(plan, index))
        return layout::numberText(layout::readScalar(
            field->scalar, std::string_view(plan.tilingData).substr(field->offset)));
    return formatted("{}", plan.measures[index]);
}

kernel::Trace OperatorFunction::trace(const Request&, const Plan&, const Progress&) const
{
    return {.whyNot = Message::tr("only the tiling function was run")};
}

std::vector<DataField> OperatorFunction::dataFields(const Plan& plan) const
{
    std::vector<DataField> fields;
    if (const TilingStruct* filled = structOf(plan.structName, plan.tilingData.size())) {
        for (const TilingField& field : filled->fields)
            fields.push_back(
                {field.name, field.offset, field.scalar.size, field.valueIn(plan.tilingData)});
    }
    return fields;
}

Result<> OperatorFunction::evaluate(const Batch& batch, const Progress& progress) const
{
    // Built here if need be, and not by each part.
    Result<> state = m_target->program(batch.base.soc.family, progress).map([](const auto&) {});
    const std::size_t share =
        std::max(fewestCasesPerProcess,
                 batch.size() / std::max(std::thread::hardware_concurrency(), 1U) + 1);
    std::vector<std::future<Result<>>> parts;
    for (std::size_t first = 0; state && first < batch.size(); first += share) {
        parts.push_back(std::async(std::launch::async, [&, first] {
            return evaluatePart(batch, first, std::min(share, batch.size() - first), progress);
        }));
    }
    for (std::future<Result<>>& part : parts)
        state = state.and_then([&] { return part.get(); });
    return state;
}

Result<> OperatorFunction::evaluatePart(const Batch& batch, std::size_t first, std::size_t count,
                                        const Progress& progress) const
{
    const auto program = m_target->program(batch.base.soc.family, progress);
    const Result<const Definition*> definition =
        program.and_then([&](const auto& built) { return built->definitionOf(batch.base.opType); });
    if (!definition)
        return Failure(definition.error());

    const bool onlyShapes =
        std::ranges::all_of(batch.knobs, [](Knob knob) { return knob.isExtent(); });
    Variation variation(batch.base, batch.knobs);
    CaseList cases;
    std::vector<CaseFacts> facts(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Request& request = variation.with(batch.valuesOf(first + index));
        facts[index] = factsOf(request, **definition);
        if (Result<> added = onlyShapes && index > 0 ? cases.addReshaped(request)
                                                     : cases.add(request, **definition);
            !added)
            return added;
        if (index == 0)
            cases.reserve(count);
    }
    return runCases((*program)->build.program, cases, standin::LogLevel::Silent, progress,
                    [&](std::size_t index, const Outcome& outcome) {
                        batch.hazards[first + index] = faultMask(outcome, facts[index]);
                        for (std::size_t column = 0; column < batch.measures.size(); ++column)
                            batch.set(column, first + index,
                                      measureOf(batch.measures[column], outcome));
                    });
}

Value OperatorFunction::measureOf(std::size_t index, const Outcome& outcome) const
{
    if (outcome.ending != wire::Ending::Tiled)
        return {};
    switch (index) {
    case BlockDim: return outcome.hasBlockDim ? Value(outcome.blockDim) : Value();
    case TilingKey: return outcome.tilingKey;
    case Workspace:
        return std::accumulate(outcome.numbers.begin(), outcome.numbers.end(), Value(0));
    case TilingBytes: return outcome.tilingData.size();
    default: break;
    }
    const TilingField* field = fieldOf(outcome.structName, outcome.tilingData.size(), index);
    return field != nullptr ? field->valueIn(outcome.tilingData) : Value();
}

} // namespace opwright::runner
