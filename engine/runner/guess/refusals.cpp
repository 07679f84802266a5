#include "runner/guess/refusals.h"

#include "core/text.h"
#include "runner/child/case_list.h"
#include "runner/child/run.h"
#include "runner/constants.h"
#include "runner/guess/combinations.h"
#include "runner/guess/values.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

constexpr int maxRefusalRounds = 24;
/// One line may check several tensors in turn, so more than one case goes on from it.
constexpr int maxCasesPerRefusal = 2;
constexpr std::size_t maxCasesInFront = 12;

/// What another tensor is often shaped like.
std::set<Shape> shapesBeside(const Shape& lead)
{
    std::set<Shape> shapes{lead, {}, {1}, Shape(lead.size(), 1)};
    if (lead.empty())
        return shapes;
    const Shape rows(lead.begin(), lead.end() - 1);
    const std::int64_t last = lead.back();
    shapes.insert({rows,
                   {last},
                   {1, last},
                   {last / 2},
                   {1, last / 2},
                   {lead.front()},
                   {lead.front(), 1},
                   {elementCount(rows).value_or(1)}});
    for (const std::int64_t extent : {std::int64_t{1}, last / 2, 2 * last}) {
        Shape shape = lead;
        shape.back() = extent;
        shapes.insert(shape);
    }
    if (lead.size() > 1)
        shapes.insert({lead[1]});
    return shapes;
}

void addOtherShapes(const Request& request, std::vector<Request>& all)
{
    const std::size_t count = request.inputs.size() + request.outputs.size();
    for (std::size_t index = 1; index < count; ++index) {
        const Tensor& tensor = tensorAt(request, index);
        if (tensor.constBytes || tensor.infersShape)
            continue;
        for (const Shape& shape : shapesBeside(request.inputs.front().shape)) {
            if (shape == tensor.shape)
                continue;
            tensorAt(all.emplace_back(request), index).shape = shape;
            // The next tensor is often checked against this one on the same line.
            if (index + 1 < count && !tensorAt(request, index + 1).constBytes) {
                all.push_back(all.back());
                tensorAt(all.back(), index + 1).shape = shape;
            }
        }
    }
}

void addFewerInputs(const Request& request, const Definition& definition, std::vector<Request>& all)
{
    const std::vector<std::size_t> ports = portsOfInputs(request, definition);
    for (std::size_t index = 1; index < ports.size(); ++index) {
        if (ports[index] >= definition.inputs.size()
            || definition.inputs[ports[index]].presence != Port::Presence::Optional)
            continue;
        Request& fewer = all.emplace_back(request);
        fewer.irInstances = tensorsPerInput(request, definition.inputs);
        fewer.irInstances[ports[index]] = 0;
        fewer.inputs.erase(fewer.inputs.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

std::vector<Request> neighboursOf(const Request& request, const Definition& definition,
                                  std::span<const std::string> words)
{
    std::vector<Request> all;
    addOtherShapes(request, all);
    addFewerInputs(request, definition, all);
    const Shape& lead = request.inputs.front().shape;
    for (std::size_t index = 0; index < request.inputs.size(); ++index) {
        if (!request.inputs[index].constBytes)
            continue;
        for (Tensor& constant : likelyConstants(request.inputs[index], lead))
            all.emplace_back(request).inputs[index] = std::move(constant);
        for (const Shape& shape : shapesBeside(lead)) {
            Tensor& constant = all.emplace_back(request).inputs[index];
            constant.shape = shape;
            constant = filledConstant(constant, "0");
        }
    }
    for (std::size_t index = 0; index < request.attributes.size(); ++index) {
        for (AttributeValue& value :
             likelyValues(request.attributes[index].value, lead.size(), words))
            all.emplace_back(request).attributes[index].value = std::move(value);
    }
    std::ranges::move(inEveryCombination(request, definition), std::back_inserter(all));
    return all;
}

/// The place and the words of each error that was logged, without the shapes that it quotes.
std::string refusingLinesOf(const Plan& plan)
{
    std::string lines;
    for (const std::string& line : plan.log) {
        const std::size_t placeEnd = std::min(line.find(": "), line.size());
        lines += line.substr(0, placeEnd);
        for (const std::string_view word :
             wordsOf(std::string_view(line).substr(placeEnd), " ,;:[]().")) {
            if (!containsAny("-0123456789", {word.substr(0, 1)}))
                lines += word;
        }
    }
    return lines;
}

} // namespace

Result<std::optional<Example>> followRefusals(const Operator& target, const Definition& definition,
                                              std::vector<Request> starts, const Progress& progress)
{
    const auto program = target.program(starts.front().soc.family, progress);
    if (!program)
        return Failure(program.error());
    const std::vector<std::string> words = comparedWords(target, **program);
    std::map<std::string, int> seen;
    std::vector<Request> tried = std::move(starts);
    for (int round = 0; round < maxRefusalRounds && !tried.empty(); ++round) {
        std::vector<Request> stored(tried.size());
        std::ranges::transform(tried, stored.begin(), withStorageShapes);
        const Result<std::vector<Plan>> plans =
            target.plans(stored, Logging::Errors, progress, {.patientHangs = 0});
        if (!plans)
            return Failure(plans.error());
        std::vector<Request> next;
        std::size_t inFront = 0;
        for (std::size_t index = 0; index < tried.size(); ++index) {
            const Plan& plan = (*plans)[index];
            if (plan.ok)
                return Example{.request = withInferredShapes(stored[index], plan),
                               .accepted = plan};
            if (!plan.fault.empty() || plan.log.empty() || inFront == maxCasesInFront)
                continue;
            // The same line may be a step ahead for another rank.
            const std::string refusal =
                formatted("{} {}", tried[index].inputs.front().shape.size(), refusingLinesOf(plan));
            if (seen[refusal]++ >= maxCasesPerRefusal)
                continue;
            ++inFront;
            std::ranges::move(neighboursOf(tried[index], definition, words),
                              std::back_inserter(next));
        }
        tried = std::move(next);
    }
    return std::nullopt;
}

} // namespace opwright::runner
