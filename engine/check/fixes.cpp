#include "check/fixes.h"

#include "check/check.h"
#include "check/check_list.h"
#include "core/atomic_write.h"
#include "ini/tree_check.h"
#include "tree/names.h"

#include <algorithm>
#include <map>
#include <set>

namespace opwright::check {
namespace {

bool hasSafeFix(const Diagnostic& finding)
{
    return finding.source && finding.fix && finding.fix->safe && !finding.fix->edits.empty();
}

bool isOfOperatorRule(const Diagnostic& finding)
{
    return std::ranges::any_of(listedChecks(),
                               [&](const Check* each) { return each->rule.name == finding.rule; });
}

/// The ini rules hold back a fix that would add an error, so they apply their own.
std::size_t fixIniFiles(const Diagnostics& findings, Report& report)
{
    std::set<std::string> paths;
    for (const Diagnostic& finding : findings) {
        if (hasSafeFix(finding) && tree::isIniName(finding.file()) && !isOfOperatorRule(finding))
            paths.insert(finding.file());
    }
    const ini::TreeReport done =
        ini::checkFiles({paths.begin(), paths.end()}, {}, {.fix = ini::FixLevel::Safe});
    std::ranges::copy(done.failures, std::back_inserter(report.failures));
    return done.fixesApplied;
}

/// The fixes of one file. One that overlaps an earlier one waits for the next round.
struct FileFixes
{
    Source source;
    std::vector<Edit> edits;
    std::size_t count = 0;

    void add(const Fix& fix)
    {
        if (!edits.empty() && fix.edits.front().range.begin <= edits.back().range.end)
            return;
        edits.insert(edits.end(), fix.edits.begin(), fix.edits.end());
        ++count;
    }
};

std::size_t fixOtherFiles(const tree::Operator& target, const Diagnostics& findings, Report& report)
{
    std::map<std::string, FileFixes> byFile;
    for (const Diagnostic& finding : findings) {
        if (hasSafeFix(finding) && isOfOperatorRule(finding)
            && std::ranges::count(target.files, finding.file(), &tree::OperatorFile::path) > 0)
            byFile.try_emplace(finding.file(), FileFixes{finding.source})
                .first->second.add(*finding.fix);
    }
    std::size_t applied = 0;
    for (const auto& [path, fixes] : byFile) {
        // It may have been saved since, or fixed as another operator's file through a link.
        if (readFile(path).value_or("") != fixes.source->bytes())
            continue;
        if (const Result<> written =
                writeFile(path, applyEdits(fixes.source->bytes(), fixes.edits)))
            applied += fixes.count;
        else
            report.failures.push_back(written.error());
    }
    return applied;
}

} // namespace

void applySafeFixes(const tree::Operator& target, Diagnostics& findings, Report& report)
{
    const std::size_t failures = report.failures.size();
    for (int round = 0; round < ini::maxFixRounds && report.failures.size() == failures; ++round) {
        std::size_t applied = fixIniFiles(findings, report);
        if (applied == 0)
            applied = fixOtherFiles(target, findings, report);
        if (applied == 0)
            break;
        report.fixesApplied += applied;
        findings = checkOperator(target);
    }
    // What is still there was held back, and is only offered.
    for (Diagnostic& finding : findings) {
        if (finding.fix && report.failures.size() == failures)
            finding.fix->safe = false;
    }
}

} // namespace opwright::check
