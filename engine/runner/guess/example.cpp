#include "runner/guess/example.h"

#include "core/text.h"
#include "runner/child/run.h"
#include "runner/guess/combinations.h"
#include "runner/guess/known_cases.h"
#include "runner/guess/refusals.h"
#include "runner/guess/values.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// Bounds the time that an operator takes which crashes on everything.
constexpr std::size_t maxGuessesOfAKind = 400;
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

using Requests = std::vector<Request>;

/// `request`, once for each of a few values that the inputs named in `constants` might have.
Requests withLikelyConstants(const Request& request, const Definition& definition,
                             std::span<const std::string> constants)
{
    Requests requests{request};
    for (std::size_t index = 0; index < definition.inputs.size(); ++index) {
        if (std::ranges::count(constants, definition.inputs[index].name) == 0)
            continue;
        const std::vector<Tensor> values =
            likelyConstants(request.inputs[index], request.inputs.front().shape);
        requests.resize(values.size(), request);
        for (std::size_t guess = 0; guess < values.size(); ++guess)
            requests[guess].inputs[index] = values[guess];
    }
    return requests;
}

/// The plainest first.
Requests arrangementsOf(const Definition& definition, const Soc& soc)
{
    using enum Relation;
    Requests requests;
    for (const Shape& lead :
         {Shape{1024, 256}, Shape{8, 16, 64}, Shape{2, 16, 32, 32}, Shape{4096},
          Shape{2, 4, 8, 8, 16}, Shape{1024, 4}, Shape{1024, 3}, Shape{1024, 2}}) {
        for (const auto& [inputs, outputs] : {std::pair{Same, Same},
                                              {LastAxis, Same},
                                              {Single, Same},
                                              {Same, AllButLast},
                                              {Same, Single}}) {
            Request request{.inputs = tensorsFor(definition.inputs, related(lead, inputs)),
                            .outputs = tensorsFor(definition.outputs, related(lead, outputs)),
                            .attributes = definition.attributes,
                            .soc = soc,
                            .opType = definition.opType};
            request.inputs.front().shape = lead;
            request = withListLength(std::move(request), definition);
            std::ranges::move(withLikelyConstants(request, definition, definition.constants),
                              std::back_inserter(requests));
        }
    }
    return requests;
}

/// An attribute without a default is 0 or empty. First all those at once, then each attribute
/// alone.
Requests withOtherAttributes(const Request& request, std::span<const std::string> words)
{
    Requests requests(2, request);
    for (std::size_t index = 0; index < request.attributes.size(); ++index) {
        const AttributeValue& current = request.attributes[index].value;
        const bool blank = std::visit([]<class T>(const T& held) { return held == T(); }, current)
            && !std::holds_alternative<bool>(current);
        const std::vector<AttributeValue> values =
            likelyValues(current, request.inputs.front().shape.size(), words);
        for (std::size_t guess = 0; guess < values.size(); ++guess) {
            if (blank && guess < 2)
                requests[guess].attributes[index].value = values[guess];
            if (blank || guess < 2)
                requests.emplace_back(request).attributes[index].value = values[guess];
        }
    }
    std::erase(requests, request);
    return requests;
}

Requests withoutOptionalInputs(const Request& request, const Definition& definition)
{
    Request bare = request;
    bare.inputs.clear();
    for (std::size_t port = 0; port < definition.inputs.size(); ++port) {
        const bool kept = port == 0 || definition.inputs[port].presence != Port::Presence::Optional;
        bare.irInstances.push_back(kept ? 1 : 0);
        if (kept)
            bare.inputs.push_back(request.inputs[port]);
    }
    return bare.inputs.size() < definition.inputs.size() ? Requests{bare} : Requests();
}

/// For an operator that reads values which it does not declare: those of one input, then of all.
Requests withUndeclaredConstants(const Request& request, const Definition& definition)
{
    std::vector<std::string> names;
    Requests requests;
    for (std::size_t port = definition.inputs.size() > 1 ? 1 : 0; port < definition.inputs.size();
         ++port) {
        if (request.inputs[port].constBytes)
            continue;
        names.push_back(definition.inputs[port].name);
        requests.push_back(withLikelyConstants(request, definition, {&names.back(), 1}).front());
    }
    if (!names.empty())
        std::ranges::move(withLikelyConstants(request, definition, names),
                          std::back_inserter(requests));
    return requests;
}

Requests withUndeclaredAttributes(Request request)
{
    Requests requests;
    while (requests.size() < maxGuessedAttributes) {
        request.attributes.push_back(
            {formatted("attr{}", request.attributes.size()), std::int64_t{0}});
        requests.push_back(request);
    }
    return requests;
}

class ExampleSearch
{
public:
    ExampleSearch(const Operator& target, Requests arrangements, const Progress& progress)
        : m_target(target)
        , m_arrangements(std::move(arrangements))
        , m_progress(progress)
        , m_example{.request = withStorageShapes(m_arrangements.front())}
    {
    }

    /// Unless the search is over, tries what `vary` makes of each arrangement: the first guess on
    /// all of them, then the second.
    void attempt(const std::function<Requests(const Request&)>& vary)
    {
        if (!m_state || m_example.accepted || m_example.sdkCall || m_hung)
            return;
        std::multimap<std::size_t, Request> byGuess;
        for (const Request& arrangement : m_arrangements) {
            std::size_t guess = 0;
            for (Request& request : vary(arrangement))
                byGuess.emplace(guess++, withStorageShapes(std::move(request)));
        }
        Requests requests;
        for (auto& [guess, request] : byGuess) {
            if (requests.size() < maxGuessesOfAKind)
                requests.push_back(std::move(request));
        }
        m_state = m_target.run(requests, Logging::Errors, m_progress,
                               [&](std::size_t index, const Plan& plan, const Outcome& outcome) {
                                   take(requests[index], plan, outcome);
                               });
    }

    Result<Example> result() const
    {
        return m_state.map([&] { return m_example; });
    }

    bool hung() const { return m_hung; }
    /// No guess was accepted, and inference kept some from being tiled at all.
    bool stoppedByInference() const
    {
        return m_state && !m_example.accepted && m_stoppedByInference;
    }

private:
    void take(const Request& request, const Plan& plan, const Outcome& outcome)
    {
        m_hung = m_hung || outcome.ending == wire::Ending::Hung;
        if (m_example.accepted)
            return;
        m_stoppedByInference = m_stoppedByInference || outcome.inInference;
        if (plan.ok)
            m_example = {.request = withInferredShapes(request, plan), .accepted = plan};
        else if (outcome.ending == wire::Ending::Missing && !m_example.sdkCall)
            m_example = {.request = request, .sdkCall = plan.hazards.front().finding};
        else if (m_example.refusal.empty())
            m_example.refusal = refusalOf(plan);
    }

    const Operator& m_target;
    Requests m_arrangements;
    const Progress& m_progress;
    Example m_example;
    Result<> m_state;
    bool m_hung = false;
    bool m_stoppedByInference = false;
};

Requests startsOf(const Definition& definition, const Soc& soc, bool infers)
{
    Requests arrangements = arrangementsOf(definition, soc);
    for (Request& request : arrangements) {
        for (Tensor& output : request.outputs)
            output.infersShape = infers;
    }
    return arrangements;
}

ExampleSearch searched(const Operator& target, const Definition& definition, const Soc& soc,
                       bool infers, const Progress& progress)
{
    ExampleSearch search(target, startsOf(definition, soc, infers), progress);
    search.attempt([](const Request& request) { return Requests{request}; });
    search.attempt([](Request request) {
        request.tilingCap = roomyTilingCap;
        return Requests{request};
    });
    search.attempt(
        [&](const Request& request) { return withoutOptionalInputs(request, definition); });
    std::optional<std::vector<std::string>> words;
    search.attempt([&](const Request& request) {
        // The first attempt has built it.
        if (!words)
            words = comparedWords(target, *target.program(soc.family, progress).value());
        return withOtherAttributes(request, *words);
    });
    search.attempt(withUndeclaredAttributes);
    search.attempt(
        [&](const Request& request) { return withUndeclaredConstants(request, definition); });
    search.attempt([&](const Request& request) { return inEveryCombination(request, definition); });
    return search;
}

/// The first of `cases` that is accepted, or else the first.
Result<Example> firstAcceptedOf(Requests cases, const Operator& target, const Progress& progress)
{
    ExampleSearch search(target, std::move(cases), progress);
    search.attempt([](const Request& request) { return Requests{request}; });
    return search.result();
}

} // namespace

Result<Example> findExample(const Operator& target, const Definition& definition, const Soc& soc,
                            const Progress& progress)
{
    const Result<std::optional<Request>> start = startingCase(target, definition, soc);
    if (!start)
        return Failure(start.error());
    if (const std::optional<Request>& given = *start)
        return firstAcceptedOf({*given}, target, progress);

    const ExampleSearch search =
        searched(target, definition, soc, definition.infersShapes, progress);
    Result<Example> guessed = search.result();
    if (!guessed || guessed->accepted)
        return guessed;
    if (Requests tests = unitTestCases(target, definition, soc, progress); !tests.empty()) {
        Result<Example> tested = firstAcceptedOf(std::move(tests), target, progress);
        if (tested && tested->accepted)
            return tested;
    }
    if (!guessed->sdkCall && !search.hung()) {
        Result<std::optional<Example>> found = followRefusals(
            target, definition, startsOf(definition, soc, definition.infersShapes), progress);
        if (!found || *found)
            return found.map([](std::optional<Example>& example) { return std::move(*example); });
    }
    if (!search.stoppedByInference())
        return guessed;
    // Some inference reads what only a graph has, such as the values of an input.
    Result<Example> plain = searched(target, definition, soc, false, progress).result();
    return plain && plain->accepted ? plain : guessed;
}

std::vector<Request> otherArrangements(const Request& request, const Definition& definition)
{
    const std::vector<std::size_t> ports = portsOfInputs(request, definition);
    Requests others;
    for (const Request& arrangement : arrangementsOf(definition, request.soc)) {
        Request other = request;
        for (std::size_t index = 0; index < ports.size(); ++index) {
            if (ports[index] < arrangement.inputs.size() && !other.inputs[index].constBytes)
                other.inputs[index].shape = arrangement.inputs[ports[index]].shape;
        }
        for (Tensor& output : other.outputs)
            output.shape = output.infersShape ? output.shape : arrangement.outputs.front().shape;
        if (other != request && std::ranges::count(others, other) == 0)
            others.push_back(std::move(other));
    }
    return others;
}

} // namespace opwright::runner
