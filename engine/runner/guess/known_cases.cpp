#include "runner/guess/known_cases.h"

#include "core/files.h"
#include "core/lists.h"
#include "core/text.h"
#include "runner/constants.h"
#include "runner/guess/combinations.h"
#include "runner/guess/values.h"
#include "runner/unit_tests/test_cases.h"
#include "runner/unit_tests/written_cases.h"
#include "tiling/request_json.h"
#include "tree/names.h"
#include "tree/operators.h"
#include "tree/project_settings.h"
#include "tree/tree.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// Larger tests come last: a kernel's run on them would be cut short.
constexpr std::int64_t handyElements = std::int64_t{1} << 22U;

/// With the attributes that it leaves out, so that they can be varied.
Request completed(Request request, const Definition& definition)
{
    request.opType = definition.opType;
    for (std::size_t index = request.attributes.size(); index < definition.attributes.size();
         ++index)
        request.attributes.push_back(definition.attributes[index]);
    return request;
}

std::vector<Request> largestFirst(std::vector<Request> requests)
{
    std::ranges::stable_sort(requests, std::greater(), [](const Request& request) {
        const std::int64_t elements =
            request.inputs.empty() ? 0 : elementCount(request.inputs.front().shape).value_or(0);
        return elements > handyElements ? std::int64_t{1} : elements;
    });
    return requests;
}

/// In the combination of the definition that has most of its dtypes, with values for its constants,
/// and with outputs that follow from inference.
Request asDefined(Request request, const Definition& definition)
{
    const auto dtypesKept = [&](const Request& other) {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < request.inputs.size() + request.outputs.size(); ++index)
            kept += tensorAt(other, index).dtype == tensorAt(request, index).dtype ? 1 : 0;
        return kept;
    };
    if (const std::vector<Request> all = inEveryCombination(request, definition); !all.empty())
        request = *std::ranges::max_element(all, {}, dtypesKept);
    const std::vector<std::size_t> ports = portsOfInputs(request, definition);
    for (std::size_t index = 0; index < ports.size(); ++index) {
        if (ports[index] < definition.inputs.size()
            && std::ranges::count(definition.constants, definition.inputs[ports[index]].name) > 0)
            request.inputs[index] = filledConstant(request.inputs[index], "1");
    }
    for (Tensor& output : request.outputs)
        output.infersShape = definition.infersShapes;
    return withStorageShapes(withListLength(std::move(request), definition));
}

} // namespace

Result<std::optional<Request>> startingCase(const Operator& target, const Definition& definition,
                                            const Soc& soc)
{
    std::optional<Request> found;
    const auto read = [&](const JsonField& root) {
        for (const auto& [opType, field] : root.membersOf("cases")) {
            if (opType != definition.opType)
                continue;
            for (const Message& stray : strayMembers(field.json()))
                field.refuse(stray);
            found = completed(requestIn(field), definition);
            if (found->soc.family != soc.family || !field.find("soc"))
                found->soc = soc;
        }
    };
    return tree::settingsFor(target.folder())
        .and_then([&](const tree::SharedSettings& settings) { return settings->readEach(read); })
        .map([&] { return std::move(found); });
}

std::vector<Request> writtenTestCases(const Operator& target, const Definition& definition,
                                      const Soc& soc)
{
    const auto program = target.program(soc.family, {});
    if (!program)
        return {};
    std::vector<Request> requests;
    for (const std::string& file : tree::walk(target.folder()).filesNamed(tree::isSourceName)) {
        const std::string text =
            tree::isTestPath(file, target.folder()) ? readFile(file).value_or("") : "";
        if (!containsAny(text, {"TilingContextFaker"}))
            continue;
        for (Request& written : casesWrittenIn(text, definition)) {
            written.soc = soc;
            if (Request request = asDefined(std::move(written), definition);
                (*program)->check(request))
                addOnce(requests, std::move(request));
        }
    }
    return largestFirst(std::move(requests));
}

std::vector<Request> unitTestCases(const Operator& target, const Definition& definition,
                                   const Soc& soc, const Progress& progress)
{
    const auto program = target.program(soc.family, progress);
    std::vector<Request> requests = writtenTestCases(target, definition, soc);
    for (const TestCase& test :
         readTestCases(target.folder(), target.options(), progress).value_or(TestCases()).cases) {
        if (test.request.opType != definition.opType || !test.expect.value("ok", true))
            continue;
        Request request = withListLength(completed(test.request, definition), definition);
        request.soc = soc;
        if (!program || !(*program)->check(request))
            continue;
        // Outputs that are inferred go on fitting when the inputs are varied, so they come first.
        if (definition.infersShapes) {
            for (Tensor& output : requests.emplace_back(request).outputs)
                output.infersShape = true;
        }
        requests.push_back(std::move(request));
    }
    return largestFirst(std::move(requests));
}

} // namespace opwright::runner
