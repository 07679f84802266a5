#include "runner/example.h"

#include "core/text.h"
#include "runner/child/run.h"
#include "runner/constants.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// For a struct that does not fit the usual buffer.
constexpr std::size_t roomyTilingCap = 65536;
constexpr std::size_t maxGuessedAttributes = 2;

/// How the shape of another tensor follows from that of the first input.
enum class Relation : std::uint8_t { Same, LastAxis, AllButLast, Single };

Shape related(const Shape& lead, Relation relation)
{
    switch (relation) {
    case Relation::Same: return lead;
    case Relation::LastAxis: return {lead.back()};
    case Relation::AllButLast: return {lead.begin(), lead.end() - 1};
    case Relation::Single: break;
    }
    return {1};
}

std::vector<Tensor> tensorsFor(const std::vector<Port>& ports, const Shape& shape)
{
    std::vector<Tensor> tensors(std::max<std::size_t>(ports.size(), 1), Tensor{.shape = shape});
    for (std::size_t index = 0; index < ports.size(); ++index) {
        if (!ports[index].dtypes.empty())
            tensors[index].dtype = ports[index].dtypes.front();
        if (!ports[index].formats.empty())
            tensors[index].format = ports[index].formats.front();
    }
    return tensors;
}

/// `request`, once for each of a few values that its constants might have.
std::vector<Request> withLikelyConstants(const Request& request, const Definition& definition)
{
    if (definition.constants.empty())
        return {request};
    std::string extents;
    for (const std::int64_t extent : request.inputs.front().shape)
        extents += formatted("{} ", extent);
    std::vector<Request> requests;
    for (const std::string_view values :
         {std::string_view("1"), std::string_view("0"), std::string_view(extents)}) {
        Request& variant = requests.emplace_back(request);
        for (std::size_t index = 0; index < definition.inputs.size(); ++index) {
            Tensor& input = variant.inputs[index];
            if (std::ranges::count(definition.constants, definition.inputs[index].name) > 0)
                input = withConstant(input, values).value_or(input);
        }
    }
    return requests;
}

/// The plainest first.
std::vector<Request> candidatesFor(const Definition& definition, const Soc& soc,
                                   const std::vector<Attribute>& attributes)
{
    using enum Relation;
    std::vector<Request> requests;
    for (const Shape& lead : {Shape{1024, 256}, Shape{8, 16, 64}, Shape{2, 16, 32, 32}, Shape{4096},
                              Shape{2, 4, 8, 8, 16}}) {
        for (const auto& [inputs, outputs] : {std::pair{Same, Same},
                                              {LastAxis, Same},
                                              {Single, Same},
                                              {Same, AllButLast},
                                              {Same, Single}}) {
            Request request{.inputs = tensorsFor(definition.inputs, related(lead, inputs)),
                            .outputs = tensorsFor(definition.outputs, related(lead, outputs)),
                            .attributes = attributes,
                            .soc = soc,
                            .opType = definition.opType};
            request.inputs.front().shape = lead;
            std::ranges::move(withLikelyConstants(request, definition),
                              std::back_inserter(requests));
        }
    }
    std::vector<Request> roomy = requests;
    for (Request& request : roomy) {
        request.tilingCap = roomyTilingCap;
        requests.push_back(std::move(request));
    }
    return requests;
}

/// Leaves `example` as it is unless a request is accepted, or gets as far as needing the SDK.
Result<> takeFirstAccepted(const Operator& target, std::span<const Request> requests,
                           const Progress& progress, Example& example)
{
    const auto take = [&](std::size_t index, const Plan& plan, const Outcome& outcome) {
        if (example.accepted)
            return;
        if (plan.ok)
            example = {.request = requests[index], .accepted = plan};
        else if (outcome.ending == wire::Ending::Missing && !example.sdkCall)
            example = {.request = requests[index], .sdkCall = plan.hazards.front().finding};
    };
    return target.run(requests, Logging::None, progress, take);
}

} // namespace

std::vector<Soc> supportedSocs(const Definition& definition)
{
    const Soc& usual = defaultSoc();
    std::vector<Soc> socs;
    if (std::ranges::count(definition.families, usual.family) > 0)
        socs.push_back(usual);
    for (const std::string& family : definition.families) {
        const Result<Soc> soc = findSoc(family);
        if (soc && std::ranges::count(socs, soc->family, &Soc::family) == 0)
            socs.push_back(*soc);
    }
    return socs.empty() ? std::vector{usual} : socs;
}

Result<Example> findExample(const Operator& target, const Definition& definition, const Soc& soc,
                            const Progress& progress)
{
    std::vector<Attribute> attributes = definition.attributes;
    Example example{.request = candidatesFor(definition, soc, attributes).front()};
    for (std::size_t guessed = 0;
         guessed <= maxGuessedAttributes && !example.accepted && !example.sdkCall; ++guessed) {
        if (const Result<> tried = takeFirstAccepted(
                target, candidatesFor(definition, soc, attributes), progress, example);
            !tried)
            return Failure(tried.error());
        attributes.push_back({formatted("attr{}", attributes.size()), std::int64_t{0}});
    }
    return example;
}

} // namespace opwright::runner
