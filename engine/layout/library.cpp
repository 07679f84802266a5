#include "layout/library.h"

#include "core/files.h"
#include "core/text.h"
#include "core/walk.h"
#include "layout/compare.h"
#include "layout/source/header_index.h"
#include "layout/source/resolver.h"
#include "layout/source/tiling_macros.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <thread>

namespace opwright::layout {
namespace {

/// What one header spends of the nesting limit when it borrows a type from the next.
constexpr int depthPerHeader = 4;
/// Of the headers that are equally near, this many are compared.
constexpr std::size_t mostRivals = 8;

/// Nearest first, and a unit test's header only after all others unless a test asks.
std::map<int, std::vector<std::string>> byDistance(std::vector<std::string> paths,
                                                   const std::string& from)
{
    std::ranges::sort(paths);
    std::map<int, std::vector<std::string>> groups;
    for (std::string& path : paths) {
        const auto shared = std::ranges::mismatch(path, from).in1 - path.begin();
        const std::string_view root(path.data(), path.rfind('/', std::max<long>(shared - 1, 0)));
        const int rank = (isTestPath(path, root) ? 1 << 16 : 0) - int(sharedFolders(path, from));
        if (path != from)
            groups[rank].push_back(std::move(path));
    }
    return groups;
}

/// An include with folders in its name is often meant from the top of the tree.
std::string aboveFile(const std::string& include, const std::string& from)
{
    for (std::size_t end = from.rfind('/'); end > 0 && include.find('/') != std::string::npos;
         end = from.rfind('/', end - 1)) {
        const std::string path = from.substr(0, end + 1) + include;
        std::error_code ignored;
        if (std::filesystem::is_regular_file(path, ignored))
            return path;
    }
    return {};
}

bool sameType(const Known<Type>& first, const Known<Type>& second)
{
    if (!first || !second)
        return !first && !second;
    if (first->nested && second->nested)
        return sameLayouts(*first->nested, *second->nested);
    return !first->nested && !second->nested && first->scalar == second->scalar
        && first->dimensions == second->dimensions;
}

} // namespace

class Library::State
{
public:
    explicit State(ReadOptions options)
        : m_options(std::move(options))
    {
        m_preprocessing.includeFolders = cpp::withSdkFolders(m_options.includeFolders);
        m_preprocessing.defines = m_options.defines;
        m_preprocessing.keptMacros = tilingMacroNames();
        m_preprocessing.progress = m_options.progress;
    }

    const ReadOptions& options() const { return m_options; }
    cpp::FileCache& cache() { return m_cache; }

    struct Shelf
    {
        HeaderIndex index;
        std::vector<Error> errors;
    };

    /// The headers of the search paths.
    const Shelf& given()
    {
        std::call_once(m_givenOnce, [&] { m_given = shelve(m_options.searchPaths); });
        return *m_given;
    }

    /// Runs `work` on the file as a compiler would see it. If names are missing then, it runs
    /// once more with the includes that were not found taken from the headers around.
    template <class Work>
    auto resolve(const Source& source, int depth, Work work)
    {
        const std::string path = absolutePath(source->path());
        const auto elsewhere = [&](const QualifiedName& name, int depthNow) {
            return borrow(name, path, depthNow + depthPerHeader);
        };
        Resolver resolver(cpp::preprocess(source, m_preprocessing, m_cache), elsewhere, depth);
        auto [result, complete] = work(resolver);
        const auto locatable = [&](const cpp::Include& include) {
            return !locate(include.name, path).empty();
        };
        if (complete || !resolver.missedNames()
            || std::ranges::none_of(resolver.unit().missingIncludes, locatable))
            return result;
        cpp::Options wider = m_preprocessing;
        wider.locateInclude = [&](const cpp::Include& each) { return locate(each.name, path); };
        Resolver second(cpp::preprocess(source, wider, m_cache), elsewhere, depth);
        return hasErrors(second.unit().diagnostics) ? result : work(second).first;
    }

private:
    Shelf shelve(const std::vector<std::string>& roots) const
    {
        std::set<std::string> paths;
        std::vector<Error> errors;
        for (const std::string& root : roots) {
            if (!isFolder(root)) {
                paths.insert(absolutePath(root));
                continue;
            }
            const Walk walk = walkFolder(absolutePath(root), isHeaderName, m_options.progress);
            paths.insert(walk.files.begin(), walk.files.end());
            errors.insert(errors.end(), walk.errors.begin(), walk.errors.end());
        }
        return {HeaderIndex({paths.begin(), paths.end()}, m_options.progress), errors};
    }

    /// What `ask` answers for the given headers and for those of the include folders.
    template <class Ask>
    std::vector<std::string> fromShelves(Ask ask)
    {
        std::call_once(m_includedOnce, [&] {
            std::vector<std::string> folders = m_preprocessing.includeFolders;
            std::erase_if(folders, [](const std::string& folder) { return !isFolder(folder); });
            m_included = shelve(folders);
        });
        std::vector<std::string> paths = ask(given().index);
        for (std::string& path : ask(m_included->index))
            paths.push_back(std::move(path));
        return paths;
    }

    /// The nearest header that an include could mean, unless several are equally near.
    std::string locate(const std::string& include, const std::string& from)
    {
        auto groups = byDistance(
            fromShelves([&](const HeaderIndex& index) { return index.endingWith(include); }), from);
        if (groups.empty())
            return aboveFile(include, from);
        const std::vector<std::string>& nearest = groups.begin()->second;
        return nearest.front() == nearest.back() ? nearest.front() : std::string();
    }

    std::optional<Known<Type>> borrow(const QualifiedName& name, const std::string& from, int depth)
    {
        const auto definers = [&](const HeaderIndex& index) { return index.definers(name.back()); };
        for (const auto& [rank, paths] : byDistance(fromShelves(definers), from)) {
            std::optional<Known<Type>> found;
            std::string foundIn;
            for (const std::string& path :
                 std::span(paths).first(std::min(paths.size(), mostRivals))) {
                std::optional<Known<Type>> type = definedIn(path, name, depth);
                if (type && found && !sameType(*type, *found)) {
                    return tl::unexpected(
                        Gap{std::string(name.back()),
                            Message::tr("no include defines '{}', and {} and {} define it "
                                        "differently",
                                        name.back(), foundIn, path)});
                }
                if (type && !found) {
                    found = std::move(type);
                    foundIn = path;
                }
            }
            if (found)
                return found;
        }
        return std::nullopt;
    }

    std::optional<Known<Type>> definedIn(const std::string& path, const QualifiedName& name,
                                         int depth)
    {
        std::string key = path;
        for (const std::string_view part : name)
            key.append("\n").append(part);
        const auto asker = std::pair(std::this_thread::get_id(), key);
        {
            const std::scoped_lock lock(m_mutex);
            if (const auto known = m_borrowed.find(key); known != m_borrowed.end())
                return known->second;
            if (depth > cpp::maxNesting || !m_asking.insert(asker).second) {
                return tl::unexpected(Gap{std::string(name.back()),
                                          Message::tr("{} contains itself", name.back()),
                                          Gap::Kind::Invalid});
            }
        }
        std::optional<Known<Type>> type;
        if (const cpp::SharedFile file = m_cache.open(path).value_or(nullptr)) {
            type = resolve(file->source(), depth, [&](Resolver& resolver) {
                auto found = resolver.definedType(name);
                const bool complete =
                    !found || (*found && (!(*found)->nested || (*found)->nested->complete()));
                return std::pair(std::move(found), complete);
            });
        }
        const std::scoped_lock lock(m_mutex);
        m_asking.erase(asker);
        return m_borrowed.try_emplace(key, std::move(type)).first->second;
    }

    ReadOptions m_options;
    cpp::Options m_preprocessing;
    cpp::FileCache m_cache;
    std::once_flag m_givenOnce;
    std::once_flag m_includedOnce;
    std::optional<Shelf> m_given;
    std::optional<Shelf> m_included;
    std::mutex m_mutex;
    std::unordered_map<std::string, std::optional<Known<Type>>> m_borrowed;
    std::set<std::pair<std::thread::id, std::string>> m_asking;
};

Library::Library(ReadOptions options)
    : m_state(std::make_unique<State>(std::move(options)))
{
}

Library::~Library() = default;

Result<std::vector<std::string>> Library::tilingHeaders(Diagnostics& diagnostics) const
{
    std::set<std::string> named;
    for (const std::string& path : m_state->options().searchPaths) {
        if (isFolder(path))
            continue;
        if (const Result<Source> source = readSource(path, cpp::maxSourceBytes); !source)
            return Failure(source.error());
        named.insert(absolutePath(path));
    }
    std::vector<std::string> paths;
    for (const HeaderIndex::Header& header : m_state->given().index.headers()) {
        if (header.holdsTiling || named.contains(header.path))
            paths.push_back(header.path);
    }
    for (const Error& error : m_state->given().errors)
        diagnostics.push_back({"layout-unreadable", Severity::Error, error.message});
    return paths;
}

FileStructs Library::read(const Source& source) const
{
    return m_state->resolve(source, 0, [&](Resolver& resolver) {
        FileStructs file{resolver.unit().files.front()->source(), resolver.mainStructs(),
                         resolver.diagnostics()};
        for (const Diagnostic& diagnostic : resolver.unit().diagnostics) {
            if (diagnostic.source == file.source || diagnostic.severity == Severity::Error)
                file.diagnostics.push_back(diagnostic);
        }
        // A file cut short by a limit may have lost anything.
        if (hasErrors(file.diagnostics))
            file.structs.clear();
        std::erase_if(file.structs, [](const StructPtr& each) {
            return each->traits.polymorphic && !each->isTilingData();
        });
        const bool complete = std::ranges::all_of(file.structs, &Struct::complete);
        return std::pair(std::move(file), complete);
    });
}

Result<FileStructs> Library::read(const std::string& path) const
{
    const Result<cpp::SharedFile> file = m_state->cache().open(absolutePath(path));
    if (file && *file)
        return read((*file)->source());
    return readSource(path, cpp::maxSourceBytes).map([&](const Source& source) {
        return read(source);
    });
}

Result<StructPtr> Library::find(const Source& source, const std::string& name) const
{
    const Source text = makeSource({}, name);
    return m_state->resolve(
        source, 0, [&](Resolver& resolver) -> std::pair<Result<StructPtr>, bool> {
            for (const Diagnostic& diagnostic : resolver.unit().diagnostics) {
                if (diagnostic.severity == Severity::Error)
                    return {
                        inputError(Message::tr("{}: {}", diagnostic.file(), diagnostic.message)),
                        true};
            }
            std::vector<std::string> names;
            for (const StructPtr& each : resolver.mainStructs()) {
                if (each->name == name || each->qualifiedName() == name)
                    return {each, each->complete()};
                names.push_back(each->name);
            }
            if (const Known<Type> type = resolver.typeNamed(text); type && type->nested)
                return {type->nested, type->nested->complete()};
            const std::optional<std::string> near = closestWord(name, names);
            return {inputError(near ? Message::tr("{} has no struct '{}'; did you mean '{}'?",
                                                  source->path(), abridged(name), *near)
                                    : Message::tr("{} has no struct '{}'", source->path(),
                                                  abridged(name))),
                    false};
        });
}

Result<StructPtr> layOutStruct(const std::string& path, const std::string& name,
                               const ReadOptions& options)
{
    Result<StructPtr> found =
        readSource(path, cpp::maxSourceBytes).and_then([&](const Source& source) {
            return Library(options).find(source, name);
        });
    if (found && !(*found)->complete())
        return inputError(incompleteMessage(**found));
    return found;
}

} // namespace opwright::layout
