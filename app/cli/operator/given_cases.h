#pragma once

#include "app/cli/command.h"
#include "runner/cases/case_file.h"

#include <set>

/// What the commands that run a file of cases have in common.
namespace opwright::cli {

/// DIR, --cases and --log, then `options`, then those of the build.
std::vector<Option> withCaseFileOptions(const std::vector<Option>& options);

struct GivenCases
{
    runner::CaseFile file;
    build::Options options;
    runner::Logging logging;
};

Result<GivenCases> readGivenCases(const Arguments& arguments);
/// To standard error: the lines that are no case, or that there is no line at all.
void printBadLines(const GivenCases& given, const Arguments& arguments);

/// Why cases could not be run, each reason once.
class CaseFailures
{
public:
    /// A line that is no case has been reported already.
    void add(const runner::FileCase& failed, const Error& error);
    const std::vector<Error>& all() const { return m_errors; }
    /// Prints them, and gives the exit code for them and for the bad lines of `file`.
    Exit report(const runner::CaseFile& file) const;

private:
    std::vector<Error> m_errors;
    std::set<std::string> m_texts;
};

} // namespace opwright::cli
