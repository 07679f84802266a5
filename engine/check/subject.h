#pragma once

#include "cpp/preprocessor.h"
#include "tree/definition/definition.h"
#include "tree/includes.h"
#include "tree/operators.h"
#include "tree/project_settings.h"
#include "tree/snapshot.h"

#include <typeindex>

namespace opwright::check {

/// What the operators of one run share. Safe to share between threads. It does not see later
/// changes on disk, so make one for each run.
struct Workspace
{
    explicit Workspace(tree::Snapshot files = {}, Progress work = {});

    tree::Snapshot snapshot;
    Progress progress;
    /// It holds the snapshot's unsaved text.
    cpp::FileCache cache;
    tree::IncludeSearch includes;
};

/// One operator, as the rules see it. Everything is read on first use, and once. For one thread.
class Subject
{
public:
    /// Both must outlive it.
    Subject(const tree::Operator& target, Workspace& workspace);

    const tree::Operator& target() const { return m_target; }
    Workspace& workspace() const { return m_workspace; }
    /// Empty where they cannot be read.
    const tree::ProjectSettings& settings() const { return *m_settings; }

    /// Null for a file that cannot be read, which adds to `unreadable()`.
    Source read(const std::string& path);
    /// The files of a part that can be read, headers too.
    std::vector<Source> sourcesOf(tree::Part part);

    /// The project's include folders and macros, and the tree's way to find includes. Branches
    /// whose `#if` cannot be decided are kept, and their tokens are `uncertain`.
    cpp::Options scanOptions() const;
    /// `source` with its includes, by `scanOptions()`.
    const cpp::Unit& unitOf(const Source& source);

    /// All that its sources register, in the order of the files.
    const std::vector<tree::Definition>& definitions();
    /// The one that its tiling function and kernel belong to. Null where there is none, or several.
    const tree::Definition* definition();

    /// What several rules need: a `Facts`, constructed from this subject on first use.
    template <class Facts>
    const Facts& get()
    {
        std::shared_ptr<const void>& made = m_facts[typeid(Facts)];
        if (!made)
            made = std::make_shared<const Facts>(*this);
        return *static_cast<const Facts*>(made.get());
    }

    /// What was asked for so far, and could not be read.
    const Diagnostics& unreadable() const { return m_unreadable; }

private:
    const tree::Operator& m_target;
    Workspace& m_workspace;
    tree::SharedSettings m_settings;
    std::map<std::string, Source> m_sources;
    std::map<Source, cpp::Unit> m_units;
    std::optional<std::vector<tree::Definition>> m_definitions;
    std::map<std::type_index, std::shared_ptr<const void>> m_facts;
    Diagnostics m_unreadable;
};

} // namespace opwright::check
