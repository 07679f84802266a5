#include "runner/probe/value_reads.h"

#include "runner/constants.h"
#include "runner/guess/combinations.h"
#include "runner/rules/crash.h"
#include "runner/rules/missing_value_depend.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// The index and the port's name of each input that is not marked as value-dependent.
std::vector<std::pair<std::size_t, std::string>> unmarkedInputs(const Request& request,
                                                                const Definition& definition)
{
    std::vector<std::pair<std::size_t, std::string>> inputs;
    const std::vector<std::size_t> ports = portsOfInputs(request, definition);
    for (std::size_t index = 0; index < ports.size(); ++index) {
        if (ports[index] < definition.inputs.size()
            && std::ranges::count(definition.constants, definition.inputs[ports[index]].name) == 0)
            inputs.emplace_back(index, definition.inputs[ports[index]].name);
    }
    return inputs;
}

Hazard valueReadHazard(const std::string& name, const Diagnostic& place)
{
    Diagnostic finding = rules::missingValueDepend.finding(
        Message::tr("the tiling function reads the values of the input '{}', which is not marked "
                    "ValueDepend, so it is given none",
                    name),
        place.source, place.range);
    finding.advice =
        Message::tr("Add .ValueDepend(REQUIRED) to the input in the definition. A case "
                    "gives an input's values as constHex.");
    return asHazard(std::move(finding));
}

} // namespace

std::vector<ProbeFinding> undeclaredValueReads(Trial& trial, const Request& base)
{
    std::vector<ProbeFinding> findings;
    for (const auto& [index, name] : unmarkedInputs(base, trial.definition())) {
        if (!base.inputs[index].constBytes)
            continue;
        Request without = base;
        if (index > 0)
            setLeadShape(without, Shape(base.inputs.front().shape.size(), 1));
        if (!trial.run(without).ok) {
            without = base;
            if (!trial.run(without).ok)
                continue;
        }
        without.inputs[index].constBytes.reset();
        if (const Plan plan = trial.run(without); !plan.ok && trial.state())
            findings.push_back(
                {valueReadHazard(
                     name, plan.hazards.empty() ? Diagnostic() : plan.hazards.front().finding),
                 std::move(without), 1});
    }
    return findings;
}

void explainByValueRead(ProbeFinding& finding, Trial& trial)
{
    if (finding.hazard.finding.rule != rules::crash.name
        || finding.hazard.finding.severity != Severity::Error)
        return;
    for (const auto& [index, name] : unmarkedInputs(finding.request, trial.definition())) {
        Request with = finding.request;
        with.inputs[index] = filledConstant(with.inputs[index], "1");
        if (!finding.request.inputs[index].constBytes
            && with.inputs[index].shape == finding.request.inputs[index].shape
            && trial.run(with).ok) {
            finding.hazard = valueReadHazard(name, finding.hazard.finding);
            return;
        }
    }
}

} // namespace opwright::runner
