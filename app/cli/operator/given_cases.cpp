#include "app/cli/operator/given_cases.h"

#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "core/files.h"

namespace opwright::cli {

std::vector<Option> withCaseFileOptions(const std::vector<Option>& options)
{
    std::vector<Option> all{
        {.names = "DIR", .help = "An operator's folder, or a tree of them", .required = true},
        {.names = "--cases",
         .valueName = "FILE",
         .help = "The cases, one on each line",
         .required = true},
        flagOption("--log", "Keep every log line of the host, not only errors")};
    all.insert(all.end(), options.begin(), options.end());
    return withBuildOptions(std::move(all));
}

Result<GivenCases> readGivenCases(const Arguments& arguments)
{
    const Result<Source> source = readSource(arguments.value("--cases"));
    if (!source)
        return Failure(source.error());
    return givenBuildOptions(arguments).map([&](const build::Options& options) {
        return GivenCases{runner::readCaseFile(*source), options,
                          arguments.has("--log") ? runner::Logging::All : runner::Logging::Errors};
    });
}

void printBadLines(const GivenCases& given, const Arguments& arguments)
{
    printDiagnostics(given.file.errors, stderr);
    if (given.file.cases.empty() && given.file.errors.empty())
        printWarning(Message::tr("{} holds no cases", arguments.value("--cases")));
}

void CaseFailures::add(const runner::FileCase& failed, const Error& error)
{
    if (!failed.error && m_texts.insert(error.message.text()).second)
        m_errors.push_back(error);
}

Exit CaseFailures::report(const runner::CaseFile& file) const
{
    Exit exit = file.errors.empty() ? Exit::Done : Exit::BadInput;
    for (const Error& error : m_errors)
        exit = std::max(exit, fail(error));
    return exit;
}

} // namespace opwright::cli
