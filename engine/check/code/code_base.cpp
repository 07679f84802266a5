#include "check/code/code_base.h"

#include "core/files.h"
#include "core/lists.h"
#include "core/soc.h"
#include "core/text.h"
#include "cpp/lexer.h"
#include "cpp/target.h"
#include "tree/names.h"

#include <algorithm>

namespace opwright::check {
namespace {

void addFile(CodeFiles& files, const CodeFile* file)
{
    if (file != nullptr)
        addOnce(files, file);
}

} // namespace

CodeBase::CodeBase(Subject& subject)
    : m_subject(subject)
{
    for (const tree::OperatorFile& each : subject.target().files) {
        const bool ofHost = each.part == tree::Part::Definition || each.part == tree::Part::Tiling;
        const std::string_view inner =
            std::string_view(each.path).substr(subject.target().folder.size());
        if ((!ofHost && each.part != tree::Part::Kernel) || containsAny(inner, {"aicpu"}))
            continue;
        if (const CodeFile* file = open(each.path)) {
            (ofHost ? m_host : m_kernel).push_back(file);
            m_byName.emplace(fileNameOf(file->path()), file);
        }
    }
}

const CodeFile* CodeBase::open(const std::string& path) const
{
    const auto [entry, isNew] = m_files.try_emplace(path);
    if (isNew) {
        // What cannot be read of another operator is that operator's finding.
        const bool own = path.starts_with(m_subject.target().folder + '/');
        if (Source source = own
                ? m_subject.read(path)
                : m_subject.workspace().snapshot.read(path, cpp::maxSourceBytes).value_or(nullptr))
            entry->second.emplace(std::move(source));
    }
    return entry->second ? &*entry->second : nullptr;
}

const CodeFile* CodeBase::ownInclude(std::string_view name, const CodeFile& from) const
{
    const auto [first, last] = m_byName.equal_range(fileNameOf(name));
    if (first == last)
        return nullptr;
    if (std::next(first) == last && name.find('/') == std::string_view::npos && isOwn(from))
        return first->second;
    const std::string beside = absolutePath(formatted("{}/{}", folderOf(from.path()), name));
    while (name.starts_with("../") || name.starts_with("./"))
        name.remove_prefix(name.find('/') + 1);
    CodeFiles namesakes;
    for (auto each = first; each != last; ++each) {
        if (each->second->path() == beside)
            return each->second;
        if (each->second->path().ends_with(formatted("/{}", name)))
            namesakes.push_back(each->second);
    }
    return namesakes.size() == 1 && isOwn(from) ? namesakes.front() : nullptr;
}

const CodeFiles& CodeBase::unitOf(const CodeFile& file, bool whole) const
{
    const auto included = [&](const CodeFile& from) -> const CodeFiles& {
        const auto [entry, isNew] = m_included.try_emplace({&from, whole});
        for (const std::string_view name :
             isNew ? from.includes() : std::vector<std::string_view>()) {
            const CodeFile* found = ownInclude(name, from);
            if (found == nullptr && whole && cpp::providerOf(name) == cpp::Provider::Unknown) {
                const std::string path =
                    m_subject.workspace().includes.findOrGuess(name, from.path(), {});
                found = path.empty() ? nullptr : open(absolutePath(path));
            }
            if (found == nullptr && whole && !name.starts_with("kernel_")
                && cpp::providerOf(name) != cpp::Provider::System)
                m_lacking.insert(&from);
            addFile(entry->second, found);
        }
        return entry->second;
    };
    const auto [entry, isNew] = m_units.try_emplace({&file, whole}, CodeFiles{&file});
    CodeFiles& unit = entry->second;
    for (std::size_t next = 0; isNew && next < unit.size(); ++next) {
        for (const CodeFile* each : included(*unit[next]))
            addFile(unit, each);
    }
    return unit;
}

const CodeFiles& CodeBase::ownUnitOf(const CodeFile& file) const
{
    return unitOf(file, false);
}

const CodeFiles& CodeBase::wholeUnitOf(const CodeFile& file) const
{
    return unitOf(file, true);
}

const CodeFiles& CodeBase::wholeHost() const
{
    if (m_wholeHost)
        return *m_wholeHost;
    CodeFiles& files = m_wholeHost.emplace(m_host);
    for (std::size_t next = 0; next < files.size(); ++next) {
        const CodeFile& file = *files[next];
        for (const CodeFile* each : wholeUnitOf(file))
            addFile(files, each);
        if (isOwn(file) || !tree::isHeaderName(file.path())
            || containsAny(file.path(), {"/op_kernel/"}))
            continue;
        // Another operator's header may declare what any source beside it defines.
        const std::string stem = file.path().substr(0, file.path().rfind('.'));
        const bool ofOperator = containsAny(file.path(), {"/op_host/"});
        for (const std::string& path : folderEntries(std::string(folderOf(file.path())))) {
            const bool defines =
                path == stem + ".cpp" || (ofOperator && containsAny(fileNameOf(path), {"tiling"}));
            if (defines && tree::isSourceName(path))
                addFile(files, open(path));
        }
    }
    return files;
}

bool CodeBase::lacksAnInclude(const CodeFile& file) const
{
    return std::ranges::any_of(wholeUnitOf(file),
                               [this](const CodeFile* each) { return m_lacking.contains(each); });
}

bool CodeBase::hasOwnApi() const
{
    return std::ranges::any_of(m_subject.target().files, [](const tree::OperatorFile& file) {
        return file.part == tree::Part::Other && containsAny(file.path, {"/op_api/"});
    });
}

bool CodeBase::isOwn(const CodeFile& file) const
{
    const std::string& folder = m_subject.target().folder;
    return file.path().starts_with(folder) && file.path()[folder.size()] == '/';
}

std::string_view CodeBase::innerPath(const CodeFile& file) const
{
    const std::string_view path = file.path();
    if (isOwn(file))
        return path.substr(m_subject.target().folder.size());
    return path.substr(std::min(path.rfind("/op_"), path.rfind('/')));
}

std::string_view CodeBase::chipOf(const CodeFile& file) const
{
    return socMarkIn(innerPath(file));
}

bool CodeBase::onOneChip(const CodeFile& first, const CodeFile& second) const
{
    return shareAChip(innerPath(first), innerPath(second));
}

} // namespace opwright::check
