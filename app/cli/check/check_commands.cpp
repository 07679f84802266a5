#include "app/cli/check/check_commands.h"

#include "app/cli/output.h"
#include "check/selection.h"
#include "check/subject.h"
#include "core/parallel.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::cli {

FoundDefinitions definitionsAt(const std::vector<std::string>& paths)
{
    const ProgressLine line(Message::tr("Reading definitions"));
    const check::Selection selection =
        check::selectOperators(paths, check::PathOptions::Scope::All, line.progress());
    check::Workspace workspace({}, line.progress());
    std::vector<FoundDefinitions> each(selection.operators.size());
    forEachInParallel(each.size(), line.progress(), [&](std::size_t index) {
        check::Subject subject(selection.operators[index], workspace);
        for (const tree::Definition& definition : subject.definitions())
            each[index].definitions.emplace_back(subject.target().folder, definition);
        for (const Diagnostic& unreadable : subject.unreadable())
            each[index].failures.push_back({Error::Kind::Input, unreadable.message});
    });

    FoundDefinitions found{.failures = selection.failures};
    for (FoundDefinitions& one : each) {
        std::ranges::move(one.definitions, std::back_inserter(found.definitions));
        std::ranges::move(one.failures, std::back_inserter(found.failures));
    }
    if (found.definitions.empty() && found.failures.empty())
        found.failures.push_back({Error::Kind::Input,
                                  Message::tr("no source in {} registers a definition with OP_ADD",
                                              joined(paths, ", "))});
    return found;
}

} // namespace opwright::cli
