#include "layout/source/source_reader.h"

#include "core/files.h"
#include "layout/compare.h"
#include "layout/source/tiling_macros.h"

#include <algorithm>

namespace opwright::layout {
namespace {

/// What one header spends of the nesting limit when it borrows a type from the next.
constexpr int depthPerHeader = 4;

bool sameType(const Known<Type>& first, const Known<Type>& second)
{
    if (!first || !second)
        return !first && !second;
    if (first->nested && second->nested)
        return sameLayouts(*first->nested, *second->nested);
    return !first->nested && !second->nested && first->scalar == second->scalar
        && first->dimensions == second->dimensions;
}

ReadOptions withIncludeFolders(ReadOptions options, std::vector<std::string> folders)
{
    options.includeFolders = std::move(folders);
    return options;
}

} // namespace

SourceReader::SourceReader(const ReadOptions& options)
    : m_preprocessing{.includeFolders = cpp::withSdkFolders(options.includeFolders),
                      .defines = options.defines,
                      .keptMacros = tilingMacroNames(),
                      .unknownMacros = cpp::UnknownMacros::AreDoubted,
                      .progress = options.progress,
                      .undefines = options.undefines}
    , m_headers(withIncludeFolders(options, m_preprocessing.includeFolders))
{
    options.snapshot.seed(m_cache);
}

void SourceReader::resolve(const Source& source, const Work& work, int depth)
{
    const std::string path = absolutePath(source->path());
    const auto elsewhere = [&](const QualifiedName& name, int depthNow) {
        return borrow(name, path, depthNow + depthPerHeader);
    };
    const auto locate = [&](const cpp::Include& include) {
        return m_headers.locate(include.name, absolutePath(include.source->path()));
    };
    const auto locatable = [&](const cpp::Include& include) { return !locate(include).empty(); };

    Resolver first(cpp::preprocess(source, m_preprocessing, m_cache), elsewhere, depth);
    if (work(first) || !first.missedNames()
        || std::ranges::none_of(first.unit().missingIncludes, locatable))
        return;
    cpp::Options wider = m_preprocessing;
    wider.locateInclude = locate;
    Resolver second(cpp::preprocess(source, wider, m_cache), elsewhere, depth);
    if (!hasErrors(second.unit().diagnostics))
        work(second);
}

SourceReader::Definition SourceReader::borrow(const QualifiedName& name, const std::string& from,
                                              int depth)
{
    Definition found;
    m_headers.visitDefiners(name.back(), from, [&](const std::vector<std::string>& paths) {
        found = agreedBy(paths, name, depth);
        return found.has_value();
    });
    return found;
}

SourceReader::Definition SourceReader::agreedBy(const std::vector<std::string>& paths,
                                                const QualifiedName& name, int depth)
{
    Definition found;
    std::string foundIn;
    for (const std::string& path : paths) {
        Definition type = definedIn(path, name, depth);
        if (type && found && !sameType(*type, *found)) {
            return tl::unexpected(
                Gap{std::string(name.back()),
                    Message::tr("no include defines '{}', and {} and {} define it differently",
                                name.back(), foundIn, path)});
        }
        if (type && !found) {
            found = std::move(type);
            foundIn = path;
        }
    }
    return found;
}

SourceReader::Definition SourceReader::definedIn(const std::string& path, const QualifiedName& name,
                                                 int depth)
{
    const std::string key = path + '\n' + nameText(name);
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
    Definition type;
    const auto find = [&](Resolver& resolver) {
        type = resolver.definedType(name);
        return !type || (*type && (!(*type)->nested || (*type)->nested->complete()));
    };
    if (const cpp::SharedFile file = m_cache.open(path).value_or(nullptr))
        resolve(file->source(), find, depth);
    const std::scoped_lock lock(m_mutex);
    m_asking.erase(asker);
    return m_borrowed.try_emplace(key, std::move(type)).first->second;
}

} // namespace opwright::layout
