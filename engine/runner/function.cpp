#include "runner/function.h"

#include "check/suppression.h"
#include "core/text.h"
#include "kernel/timeline.h"
#include "runner/child/faults.h"
#include "runner/kernel/kernel.h"
#include "runner/kernel/rules/kernel_not_run.h"
#include "tiling/rules/unconfirmed_finding.h"
#include "tiling/traced.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>
#include <thread>

namespace opwright::runner {
namespace {

/// Fewer would not pay for starting another.
constexpr std::size_t fewestCasesPerProcess = 4096;

/// The measures that every operator has; those of its kernel and its fields follow.
enum CommonMeasure : std::size_t { BlockDim, TilingKey, Workspace, TilingBytes };

/// What a sweep's CSV and JSON have beside the measures.
bool isSweepColumn(std::string_view name)
{
    return name == "line" || name == "hazards" || parseKnob(name).has_value();
}

const std::vector<Measure>& commonMeasures()
{
    using Unit = Measure::Unit;
    static const std::vector<Measure> measures = [] {
        std::vector<Measure> all{{"blockDim", Message::tr("Block dim"), Unit::Count, true},
                                 {"tilingKey", Message::tr("Tiling key"), Unit::Key, true},
                                 {"workspace", Message::tr("Workspace"), Unit::Bytes, true},
                                 {"tilingBytes", Message::tr("Tiling data"), Unit::Bytes}};
        std::ranges::copy(tracedMeasures(), std::back_inserter(all));
        return all;
    }();
    return measures;
}

/// Those of the host side come first, as `faultMask` counts them.
std::vector<HazardRule> operatorRules()
{
    std::vector<HazardRule> all = faultRules();
    for (const HazardRule& rule : kernelRules()) {
        if (std::ranges::none_of(all, [&](const HazardRule& each) {
                return each.rule == rule.rule && each.severity == rule.severity;
            }))
            all.push_back(rule);
    }
    for (const Rule* rule : {&rules::kernelNotRun, &rules::unconfirmedFinding})
        all.push_back({std::string(rule->name), Severity::Note});
    return all;
}

/// A finding that the run made only a note must not be shaded as its rule's error.
HazardMask maskOfPlan(const Description& description, const Plan& plan)
{
    Diagnostics findings;
    for (const Hazard& hazard : plan.hazards) {
        const Diagnostic& own = hazard.finding;
        const bool listed = own.severity != Severity::Note
            || std::ranges::any_of(description.rules, [&](const HazardRule& rule) {
                                return rule.rule == own.rule && rule.severity == own.severity;
                            });
        findings.push_back(
            {listed ? own.rule : std::string(rules::unconfirmedFinding.name), own.severity});
    }
    return maskOf(description, findings) | (plan.ok ? 0 : noPlanBit);
}

/// Without the findings that the project's settings or a comment on their line turn off.
Plan withoutTurnedOffFindings(Plan plan, const std::string& folder)
{
    std::erase_if(plan.hazards, [&](const Hazard& hazard) {
        return check::withoutTurnedOff({hazard.finding}, folder).empty();
    });
    return plan;
}

/// The rules that the project's settings leave on.
HazardMask rulesTurnedOn(const Description& description)
{
    Diagnostics all;
    for (const HazardRule& rule : description.rules)
        all.push_back({rule.rule, rule.severity});
    return maskOf(description, check::withoutTurnedOff(std::move(all), description.folder))
        | noPlanBit;
}

Measure fieldMeasure(const TilingField& field)
{
    const auto keepsTheName = [&](const Measure& each) {
        return each.key == field.name && !each.traced;
    };
    const bool taken =
        std::ranges::any_of(commonMeasures(), keepsTheName) || isSweepColumn(field.name);
    const std::string key = taken ? "tiling." + field.name : field.name;
    const bool real = field.scalar.encoding >= layout::Encoding::Float;
    return {key, Message::verbatim(key), real ? Measure::Unit::Real : Measure::Unit::Count};
}

} // namespace

OperatorFunction::OperatorFunction(std::shared_ptr<const Operator> target, Definition definition,
                                   Request example)
    : m_target(std::move(target))
    , m_kernel(std::make_shared<const Kernel>(*m_target))
    , m_definition(std::move(definition))
    , m_description{.name = m_definition.opType,
                    .folder = m_target->folder(),
                    .inputs = m_definition.inputs,
                    .outputs = m_definition.outputs,
                    .example = std::move(example),
                    .measures = commonMeasures(),
                    .rules = operatorRules()}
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
        yieldKey(measures, measure.key);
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
    return plans({&request, 1}, Logging::All, progress).map([this](std::vector<Plan> all) {
        return withoutTurnedOffFindings(std::move(all.front()), m_description.folder);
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

kernel::Trace OperatorFunction::trace(const Request& request, const Plan& plan,
                                      const Progress& progress) const
{
    Result<kernel::Trace> trace = m_kernel->trace(request, plan, {}, progress);
    if (!trace)
        return {.whyNot = trace.error().message};
    trace->findings = check::withoutTurnedOff(std::move(trace->findings), m_description.folder);
    return std::move(*trace);
}

kernel::Timeline OperatorFunction::timeline(const Request& request, const Plan& plan,
                                            std::uint32_t core, const Progress& progress) const
{
    return m_kernel->timeline(request, plan, core, progress);
}

OperatorFunctionPtr OperatorFunction::withNewKernel() const
{
    const auto renewed = std::make_shared<OperatorFunction>(*this);
    renewed->m_kernel = std::make_shared<const Kernel>(*m_target);
    return renewed;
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
    if (batch.runKernel)
        return evaluateWithKernel(batch, progress);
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
    const HazardMask turnedOn = rulesTurnedOn(m_description);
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
                        batch.hazards[first + index] = faultMask(outcome, facts[index]) & turnedOn;
                        for (std::size_t column = 0; column < batch.measures.size(); ++column)
                            batch.set(column, first + index,
                                      measureOf(batch.measures[column], outcome));
                    });
}

Result<> OperatorFunction::evaluateWithKernel(const Batch& batch, const Progress& progress) const
{
    Variation variation(batch.base, batch.knobs);
    std::vector<Request> requests;
    requests.reserve(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index)
        requests.push_back(variation.with(batch.valuesOf(index)));
    Result<std::vector<Plan>> tiled = plans(requests, Logging::None, progress);
    if (!tiled || progress.cancelled())
        return tiled.map([](const auto&) {});

    const TraceOptions options{.listsTiles = false,
                               .maxSteps = batch.quick ? hastySteps : patientSteps};
    const std::vector<Result<kernel::Trace>> traces =
        m_kernel->trace(requests, *tiled, options, progress);
    for (std::size_t index = 0; index < traces.size(); ++index) {
        if (!traces[index])
            return Failure(traces[index].error());
        const Plan plan = withoutTurnedOffFindings(
            withTrace(m_description, std::move((*tiled)[index]), *traces[index]),
            m_description.folder);
        batch.hazards[index] = maskOfPlan(m_description, plan);
        for (std::size_t column = 0; column < batch.measures.size(); ++column)
            batch.set(column, index, plan.value(batch.measures[column]));
    }
    return {};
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
