#include "runner/probe/shrink.h"

#include "core/text.h"
#include "runner/child/case_list.h"
#include "runner/constants.h"
#include "runner/guess/combinations.h"
#include "tiling/request_json.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

constexpr std::int64_t shrinkParts = 8;

/// Never 0, which would make another kind of case of it.
std::set<std::int64_t> extentsBelow(std::int64_t extent)
{
    std::set<std::int64_t> extents;
    for (std::int64_t part = 1; part < shrinkParts; ++part)
        extents.insert({part, extent / shrinkParts * part});
    for (std::int64_t less = 1; less < extent / shrinkParts * 2 + 2; less *= 2)
        extents.insert(extent - less);
    std::erase_if(extents, [&](std::int64_t each) { return each < 1 || each >= extent; });
    return extents;
}

void forEachShape(Request& request, const std::function<void(Shape&)>& change)
{
    for (std::vector<Tensor>* tensors : {&request.inputs, &request.outputs}) {
        for (Tensor& tensor : *tensors) {
            if (!tensor.constBytes && !tensor.originShape)
                change(tensor.shape);
        }
    }
}

/// Extents that are equal stay so, since the operator may need that.
void addSmallerShapes(Request request, std::vector<Request>& all)
{
    std::set<std::int64_t> extents;
    forEachShape(request, [&](const Shape& shape) { extents.insert(shape.begin(), shape.end()); });
    for (const std::int64_t extent : extents) {
        for (const std::int64_t smaller : extentsBelow(extent))
            forEachShape(all.emplace_back(request),
                         [&](Shape& shape) { std::ranges::replace(shape, extent, smaller); });
    }
    const Shape& lead = request.inputs.front().shape;
    for (std::size_t axis = 0; axis < lead.size() && lead.size() > 1; ++axis) {
        const auto dropAxis = [&](Shape& shape) {
            if (shape.size() == lead.size() && shape[axis] == 1)
                shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(axis));
        };
        if (lead[axis] == 1)
            forEachShape(all.emplace_back(request), dropAxis);
    }
}

std::vector<Request> plainerCases(const Request& request, const Request& base)
{
    std::vector<Request> all;
    if (request.deterministic != base.deterministic)
        all.emplace_back(request).deterministic = base.deterministic;
    if (request.attributes != base.attributes)
        all.emplace_back(request).attributes = base.attributes;
    if (!request.inputs.empty())
        addSmallerShapes(request, all);
    return all;
}

void addInputConditions(const Request& request, const Request& base, const Definition& definition,
                        std::vector<Message>& conditions)
{
    const std::vector<std::uint32_t> counts = tensorsPerInput(request, definition.inputs);
    const std::vector<std::uint32_t> usual = tensorsPerInput(base, definition.inputs);
    const std::size_t ports = std::min({counts.size(), usual.size(), definition.inputs.size()});
    std::size_t index = 0;
    std::size_t usualIndex = 0;
    for (std::size_t port = 0; port < ports; index += counts[port], usualIndex += usual[port++]) {
        const std::string& name = definition.inputs[port].name;
        if (counts[port] != usual[port])
            conditions.push_back(counts[port] == 0 ? Message::tr("'{}' left out", name)
                                     : counts[port] == 1
                                     ? Message::tr("'{}' given", name)
                                     : Message::tr("{} tensors in '{}'", counts[port], name));
        else if (counts[port] > 0 && request.inputs[index].constBytes
                 && constantText(request.inputs[index]) != constantText(base.inputs[usualIndex]))
            conditions.push_back(Message::verbatim(
                formatted("{} = [{}]", name, abridged(constantText(request.inputs[index])))));
    }
}

} // namespace

std::pair<double, std::size_t> sizeOf(const Request& request)
{
    std::pair<double, std::size_t> size;
    for (const std::vector<Tensor>* tensors : {&request.inputs, &request.outputs}) {
        for (const Tensor& tensor : *tensors) {
            double elements = 1;
            for (const std::int64_t extent : tensor.shape)
                elements *= static_cast<double>(std::max<std::int64_t>(extent, 1));
            size.first += elements;
            size.second += tensor.shape.size();
        }
    }
    return size;
}

std::vector<Message> conditionsOf(const Request& request, const Request& base,
                                  const Definition& definition)
{
    std::vector<Message> conditions;
    for (std::size_t index = 0; index < std::min(request.attributes.size(), base.attributes.size());
         ++index) {
        if (const Attribute& attribute = request.attributes[index];
            attribute != base.attributes[index])
            conditions.push_back(Message::tr("the attribute {} = {}", attribute.name,
                                             abridged(attributeJson(attribute.value).dump())));
    }
    addInputConditions(request, base, definition, conditions);
    if (request.deterministic != base.deterministic)
        conditions.push_back(request.deterministic ? Message::tr("deterministic mode on")
                                                   : Message::tr("deterministic mode off"));
    return conditions;
}

bool isPlainer(const Request& left, const Request& right, const Request& base,
               const Definition& definition)
{
    return std::pair(conditionsOf(left, base, definition).size(), sizeOf(left))
        < std::pair(conditionsOf(right, base, definition).size(), sizeOf(right));
}

void shrink(ProbeFinding& finding, const Request& base, const Definition& definition,
            const CaseRunner& run, int maxRounds)
{
    for (int round = 0; round < maxRounds; ++round) {
        const std::vector<Request> candidates = plainerCases(finding.request, base);
        const std::vector<Plan> plans = run(candidates);
        const Diagnostic wanted = finding.hazard.finding;
        bool shrunk = false;
        for (std::size_t index = 0; index < plans.size(); ++index) {
            const auto same = std::ranges::find_if(plans[index].hazards, [&](const Hazard& hazard) {
                return sameFault(hazard.finding, wanted)
                    && hazard.finding.severity == wanted.severity;
            });
            if (same != plans[index].hazards.end()
                && isPlainer(candidates[index], finding.request, base, definition)) {
                finding.hazard = *same;
                finding.request = withInferredShapes(candidates[index], plans[index]);
                shrunk = true;
            }
        }
        if (!shrunk)
            return;
    }
}

} // namespace opwright::runner
