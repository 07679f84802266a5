#include "check/check.h"

#include "check/code/tiling_structs.h"
#include "check/context.h"
#include "check/suppression.h"
#include "core/parallel.h"
#include "core/rules/unreadable.h"
#include "ini/tree_check.h"
#include "tree/names.h"

#include <algorithm>
#include <set>

namespace opwright::check {
namespace {

void append(Diagnostics& findings, Diagnostics more)
{
    std::ranges::move(more, std::back_inserter(findings));
}

Diagnostics iniFindings(const Subject& subject)
{
    std::vector<std::string> paths = subject.target().filesOf(tree::Part::OpInfo);
    std::erase_if(paths, [](const std::string& path) { return !tree::isIniName(path); });
    if (paths.empty())
        return {};
    ini::TreeReport report = ini::checkFiles(paths, subject.workspace().snapshot);
    for (const Error& failure : report.failures)
        report.diagnostics.push_back(rules::unreadable.finding(failure.message));
    return std::move(report.diagnostics);
}

Diagnostics findingsOf(const tree::Operator& target, Workspace& workspace)
{
    Subject subject(target, workspace);
    Diagnostics findings = iniFindings(subject);
    append(findings, subject.get<TilingStructs>().findings());
    for (const Check* check : listedChecks()) {
        if (workspace.progress.cancelled())
            return {};
        Context context(subject, check->rule, findings);
        check->run(context);
    }
    append(findings, subject.unreadable());
    dropRepeats(findings);
    sortByPlace(findings);
    return withoutTurnedOff(std::move(findings), target.folder, workspace.snapshot);
}

} // namespace

Diagnostics checkOperator(const tree::Operator& target, const tree::Snapshot& snapshot,
                          const Progress& progress)
{
    Workspace workspace(snapshot, progress);
    return findingsOf(target, workspace);
}

std::vector<Diagnostics> checkOperators(std::span<const tree::Operator> targets,
                                        const tree::Snapshot& snapshot, const Progress& progress)
{
    Workspace workspace(snapshot, progress);
    std::vector<Diagnostics> findings(targets.size());
    forEachInParallel(targets.size(), progress, [&](std::size_t index) {
        findings[index] = findingsOf(targets[index], workspace);
    });
    return findings;
}

void dropRepeats(Diagnostics& findings)
{
    std::set<std::tuple<std::string, std::size_t, std::string, std::string>> seen;
    std::erase_if(findings, [&](const Diagnostic& each) {
        const std::size_t place = each.range ? each.range->begin : 0;
        return !seen.emplace(each.file(), place, each.rule, each.message.text()).second;
    });
}

} // namespace opwright::check
