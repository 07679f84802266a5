#include "runner/guess/known_cases.h"

#include "runner/unit_tests/test_cases.h"
#include "tiling/request_json.h"
#include "tree/project_settings.h"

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

std::vector<Request> unitTestCases(const Operator& target, const Definition& definition,
                                   const Soc& soc, const Progress& progress)
{
    const auto program = target.program(soc.family, progress);
    std::vector<Request> requests;
    for (const TestCase& test :
         readTestCases(target.folder(), target.options(), progress).value_or(TestCases()).cases) {
        if (test.request.opType != definition.opType || !test.expect.value("ok", true))
            continue;
        Request request = completed(test.request, definition);
        request.soc = soc;
        if (program && (*program)->check(request))
            requests.push_back(std::move(request));
    }
    std::ranges::stable_sort(requests, std::greater(), [](const Request& request) {
        const std::int64_t elements =
            request.inputs.empty() ? 0 : elementCount(request.inputs.front().shape).value_or(0);
        return elements > handyElements ? std::int64_t{1} : elements;
    });
    return requests;
}

} // namespace opwright::runner
