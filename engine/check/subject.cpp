#include "check/subject.h"

#include "core/rules/unreadable.h"
#include "core/text.h"
#include "tree/definition/reader.h"
#include "tree/names.h"

#include <algorithm>

namespace opwright::check {

Workspace::Workspace(tree::Snapshot files, Progress work)
    : snapshot(std::move(files))
    , progress(std::move(work))
{
    snapshot.seed(cache);
}

Subject::Subject(const tree::Operator& target, Workspace& workspace)
    : m_target(target)
    , m_workspace(workspace)
    , m_settings(tree::SettingsFinder({}, &workspace.snapshot)
                     .forPath(target.folder)
                     .value_or(std::make_shared<const tree::ProjectSettings>()))
{
}

Source Subject::read(const std::string& path)
{
    const auto [entry, isNew] = m_sources.try_emplace(path);
    if (!isNew)
        return entry->second;
    if (const Result<Source> source = m_workspace.snapshot.read(path, cpp::maxSourceBytes))
        entry->second = *source;
    else
        m_unreadable.push_back(
            rules::unreadable.finding(source.error().message, makeSource(path, {})));
    return entry->second;
}

std::vector<Source> Subject::sourcesOf(tree::Part part)
{
    std::vector<Source> sources;
    for (const tree::OperatorFile& file : m_target.files) {
        if (Source source = file.part == part ? read(file.path) : nullptr)
            sources.push_back(std::move(source));
    }
    return sources;
}

cpp::Options Subject::scanOptions() const
{
    const auto locate = [&includes = m_workspace.includes](const cpp::Include& include) {
        return include.angled ? std::string() : includes.find(include.name, include.source->path());
    };
    return {.includeFolders = m_settings->includeFolders,
            .defines = m_settings->defines,
            .keptMacros = {"OP_ADD"},
            .unknownMacros = cpp::UnknownMacros::KeepBranches,
            .locateInclude = locate,
            .progress = m_workspace.progress};
}

const cpp::Unit& Subject::unitOf(const Source& source)
{
    const auto [entry, isNew] = m_units.try_emplace(source);
    if (isNew)
        entry->second = cpp::preprocess(source, scanOptions(), m_workspace.cache);
    return entry->second;
}

const std::vector<tree::Definition>& Subject::definitions()
{
    if (m_definitions)
        return *m_definitions;
    m_definitions.emplace();
    std::vector<cpp::Tokens> units;
    for (const tree::Part part : {tree::Part::Definition, tree::Part::Tiling}) {
        for (const Source& source : sourcesOf(part)) {
            if (!tree::isSourceName(source->path()) || !tree::mayHoldDefinition(source->bytes()))
                continue;
            const cpp::Unit& unit = unitOf(source);
            std::ranges::copy_if(unit.diagnostics, std::back_inserter(m_unreadable),
                                 [](const Diagnostic& each) { return hasErrors({&each, 1}); });
            std::ranges::move(tree::readDefinitions(unit.tokens),
                              std::back_inserter(*m_definitions));
            units.emplace_back(unit.tokens);
        }
    }
    // A chip's config may be registered in a source of its own.
    for (tree::Definition& definition : *m_definitions) {
        for (const cpp::Tokens unit : units) {
            if (!definition.isAicpuOnly())
                tree::addRegisteredConfigs(definition, unit);
        }
    }

    return *m_definitions;
}

const tree::Definition* Subject::definition()
{
    const tree::Definition* found = nullptr;
    for (const tree::Definition& each : definitions()) {
        if (each.isAicpuOnly() || each.opType.place.source->path().ends_with("_aicpu_def.cpp"))
            continue;
        if (found != nullptr)
            return nullptr;
        found = &each;
    }
    return found;
}

} // namespace opwright::check
