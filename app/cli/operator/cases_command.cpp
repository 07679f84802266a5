#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "core/text.h"
#include "runner/unit_tests/test_cases.h"

namespace opwright::cli {
namespace {

Exit runTestCases(const Arguments& arguments)
{
    const std::string path = arguments.value("DIR");
    const Result<runner::TestCases> found =
        givenBuildOptions(arguments).and_then([&](const build::Options& options) {
            return runner::readTestCases(path, options,
                                         ProgressLine(Message::tr("Reading tests")).progress());
        });
    if (!found)
        return fail(found.error());
    for (const runner::TestCase& each : found->cases)
        print(jsonLine(toJson(each)));
    printDiagnostics(found->unread, stderr);
    if (found->files == 0)
        return fail(inputError(Message::tr("{} has no unit test of its tiling function", path)));
    printStatus(Message::tr("Cases: {}. Test files that were read: {} of {}.", found->cases.size(),
                            found->filesRead, found->files));
    return found->cases.empty() ? Exit::BadInput : Exit::Done;
}

} // namespace

Command casesCommand()
{
    return {.name = "cases",
            .summary = "Print the cases of your operator's own unit tests, with what they expect.",
            .details =
                R"(This compiles and runs the tests in DIR, with your permissions. It reads
those that fill a TilingContextPara, and names each test that gives no case. The exit code
is 1 if no test gives a case.

Each case is one line of JSON, as 'tile' reads it. why is the name of the test. expect has
those of ok, blockDim, tilingKey, workspaces, tilingData and tilingDataStart that it asserts.)",
            .examples = {"opwright cases resources/examples/add_bias"},
            .options = withBuildOptions(
                {{.names = "DIR", .help = "An operator's folder", .required = true}}),
            .run = runTestCases};
}

} // namespace opwright::cli
