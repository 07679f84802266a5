#include "layout/library.h"

#include "core/files.h"
#include "core/text.h"
#include "layout/source/source_reader.h"

#include <algorithm>

namespace opwright::layout {
namespace {

FileStructs structsOfMainFile(Resolver& resolver)
{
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
        return each->traits.polymorphic && !each->name.ends_with("TilingData");
    });
    return file;
}

Result<StructPtr> structNamed(const Source& wanted, Resolver& resolver)
{
    if (const Result<> read = requireNoErrors(resolver.unit().diagnostics); !read)
        return Failure(read.error());
    const std::string_view name = wanted->bytes();
    std::vector<std::string> names;
    for (const StructPtr& each : resolver.mainStructs()) {
        if (each->name == name || each->qualifiedName() == name)
            return each;
        names.push_back(each->name);
    }
    if (const Known<Type> type = resolver.typeNamed(wanted); type && type->nested)
        return type->nested;
    const std::string& path = resolver.unit().files.front()->source()->path();
    if (const std::optional<std::string> near = closestWord(name, names))
        return inputError(
            Message::tr("{} has no struct '{}'; did you mean '{}'?", path, abridged(name), *near));
    return inputError(Message::tr("{} has no struct '{}'", path, abridged(name)));
}

} // namespace

Library::Library(const ReadOptions& options)
    : m_searchPaths(options.searchPaths)
    , m_reader(std::make_unique<SourceReader>(options))
{
}

Library::~Library() = default;

Result<tree::Tree> Library::tilingHeaders() const
{
    for (const std::string& path : m_searchPaths) {
        if (isFolder(path))
            continue;
        if (const Result<Source> source = readSource(path, cpp::maxSourceBytes); !source)
            return Failure(source.error());
    }
    const HeaderIndex& index = m_reader->headers().given();
    return tree::Tree{
        {},
        std::vector<std::string>(index.tilingHeaders().begin(), index.tilingHeaders().end()),
        index.errors()};
}

FileStructs Library::read(const Source& source) const
{
    FileStructs file;
    m_reader->resolve(source, [&](Resolver& resolver) {
        file = structsOfMainFile(resolver);
        return std::ranges::all_of(file.structs, &Struct::complete);
    });
    return file;
}

Result<FileStructs> Library::read(const std::string& path) const
{
    const Result<cpp::SharedFile> file = m_reader->cache().open(absolutePath(path));
    if (file && *file)
        return read((*file)->source());
    return readSource(path, cpp::maxSourceBytes).map([&](const Source& source) {
        return read(source);
    });
}

Result<StructPtr> Library::find(const Source& source, const std::string& name) const
{
    const Source text = makeSource({}, name);
    Result<StructPtr> found;
    m_reader->resolve(source, [&](Resolver& resolver) {
        found = structNamed(text, resolver);
        return found && (*found)->complete();
    });
    return found;
}

} // namespace opwright::layout
