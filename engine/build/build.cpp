#include "build/build.h"

#include "build/cache.h"
#include "build/cached_steps.h"
#include "build/object_symbols.h"
#include "build/rules/cannot_build.h"
#include "build/rules/needs_sdk.h"
#include "build/suppliers.h"
#include "core/embedded.h"
#include "core/files.h"
#include "core/text.h"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace opwright::build {
namespace {

/// How often the sources that supply one symbol may need further ones.
constexpr int maxSupplierRounds = 24;

/// Whether a stand-in beside `header` spells one of the names. The vendor's start with a capital.
bool standinsHaveAny(const std::set<std::string>& names, const std::string& header)
{
    return !header.empty() && std::ranges::any_of(embeddedFiles(), [&](const EmbeddedFile& file) {
        return folderOf(file.path) == folderOf(header)
            && std::ranges::any_of(names, [&](const std::string& name) {
                   return name[0] >= 'A' && name[0] <= 'Z' && containsAny(file.bytes, {name});
               });
    });
}

/// Counts the sources of a build, and then gives the caller's own count back.
class ProgressStage
{
public:
    ProgressStage(const Progress& progress, std::size_t sources)
        : m_progress(progress)
        , m_done(progress.done())
        , m_total(progress.total())
    {
        progress.begin(sources);
    }
    ProgressStage(const ProgressStage&) = delete;
    ProgressStage& operator=(const ProgressStage&) = delete;
    ~ProgressStage()
    {
        m_progress.begin(m_total);
        m_progress.advance(m_done);
    }

private:
    const Progress& m_progress;
    std::uint64_t m_done;
    std::uint64_t m_total;
};

class Builder
{
public:
    Builder(const BuildSpec& spec, const Toolkit& kit, const Progress& progress)
        : m_spec(spec)
        , m_kit(kit)
        , m_progress(progress)
        , m_suppliers(spec.suppliers, progress)
    {
    }

    Build run() &&
    {
        compile(extended(m_spec.sources, m_spec.extras), true);
        std::vector<std::string> needed;
        for (const std::string& source : m_spec.sources) {
            const Diagnostics& errors = m_compiled[source].errors;
            if (errors.empty())
                needed.push_back(source);
            else if (!leaveOut(source, errors.front()) && m_build.errors.empty())
                m_build.errors = errors;
        }
        if (m_build.errors.empty())
            linkWithExtrasOrWithout(needed);
        listFiles();
        return std::move(m_build);
    }

private:
    /// Side by side. After an error it may start no more, since they would mostly repeat it.
    void compile(const std::vector<std::string>& sources, bool stopAtError)
    {
        const ProgressStage stage(m_progress, sources.size());
        bool failed = false;
        std::deque<std::future<CompiledSource>> running;
        const auto finishOldest = [&] {
            CompiledSource done = running.front().get();
            running.pop_front();
            m_progress.advance();
            failed = failed || (stopAtError && !done.errors.empty() && isEssential(done.source));
            m_headers.insert(done.headers.begin(), done.headers.end());
            m_compiled.emplace(done.source, done);
        };
        for (const std::string& source : sources) {
            if (running.size() >= std::max(1U, std::thread::hardware_concurrency()))
                finishOldest();
            if (!failed && !m_compiled.contains(source))
                running.push_back(
                    std::async(std::launch::async, &Builder::compileOne, this, source));
        }
        while (!running.empty())
            finishOldest();
    }

    CompiledSource compileOne(const std::string& source) const
    {
        const Words command = commandFor(source);
        CompiledSource first = compileSource(source, command, m_kit, m_progress);
        const std::string& header = m_spec.standins.lastResort;
        if (!standinsHaveAny(first.undeclaredNames, header))
            return first;
        CompiledSource second =
            compileSource(source, extended(command, {"-include", header}), m_kit, m_progress);
        return second.errors.size() < first.errors.size() ? second : first;
    }

    const LibrarySpec* libraryOf(const std::string& path) const
    {
        const auto found = std::ranges::find_if(m_spec.libraries, [&](const LibrarySpec& library) {
            return path.starts_with(library.folder + '/');
        });
        return found == m_spec.libraries.end() ? nullptr : &*found;
    }

    Words commandFor(const std::string& source) const
    {
        const LibrarySpec* library = libraryOf(source);
        if (library == nullptr || !source.starts_with(library->sourceFolder))
            return m_kit.compileCommand(m_spec);
        BuildSpec alone{.lateIncludeFolders = library->includeFolders};
        if (!library->generated.empty())
            alone.includeFolders = {textFolder(library->generated, m_kit.cache)};
        const Words command = m_kit.compileCommand(alone);
        return library->prelude.empty() ? command
                                        : extended(command, {"-include", library->prelude});
    }

    bool isEssential(const std::string& source) const
    {
        return std::ranges::count(m_spec.extras, source) == 0
            && std::ranges::count(m_spec.wholeOperators, source) == 0;
    }

    /// An operator that needs the SDK must not keep its neighbours in one `op_host` from running.
    bool leaveOut(const std::string& source, const Diagnostic& cause)
    {
        if (cause.rule != rules::needsSdk.name
            || m_build.leftOut.size() + 1 >= m_spec.wholeOperators.size()
            || std::ranges::count(m_spec.wholeOperators, source) == 0)
            return false;
        m_build.leftOut.emplace(source, cause);
        return true;
    }

    void linkWithExtrasOrWithout(const std::vector<std::string>& needed)
    {
        std::vector<std::string> all = needed;
        for (const std::string& source : m_spec.extras) {
            if (const Diagnostics& errors = m_compiled[source].errors; errors.empty())
                all.push_back(source);
            else
                std::ranges::copy(errors, std::back_inserter(m_build.extraErrors));
        }
        LinkedProgram linked = linkWithSuppliers(all);
        if (!linked.errors.empty() && all != needed) {
            m_build.extraErrors = std::move(linked.errors);
            linked = linkWithSuppliers(needed);
        }
        m_build.program = std::move(linked.path);
        m_build.errors = std::move(linked.errors);
    }

    LinkedProgram linkWithSuppliers(const std::vector<std::string>& sources)
    {
        std::set<std::string> tried;
        Words objects = m_spec.linkOptions;
        ObjectSymbols symbols;
        symbols.add(m_kit.runtimeObject());
        Diagnostics supplierErrors;
        std::vector<std::string> more = sources;
        for (int round = 1;; ++round) {
            for (const std::string& source : more) {
                const CompiledSource& compiled = m_compiled[source];
                tried.insert(source);
                if (supplierErrors.empty())
                    supplierErrors = compiled.errors;
                if (!compiled.object.empty())
                    symbols.add(objects.emplace_back(compiled.object));
            }
            const auto suppliersOf = [&](const std::set<std::string>& undefined) {
                return undefined.empty() || round == maxSupplierRounds || m_progress.cancelled()
                    ? Words()
                    : m_suppliers.sourcesFor(undefined, m_headers, tried);
            };
            more = suppliersOf(symbols.undefined());
            if (more.empty()) {
                // Only the linker knows which plain C names the system lacks.
                LinkedProgram linked = linkObjects(objects, m_kit, m_progress);
                more = suppliersOf(linked.undefinedSymbols);
                // A supplier that does not compile is the likely cause of what is still missing.
                if (!linked.undefinedSymbols.empty())
                    linked.errors.insert(linked.errors.begin(), supplierErrors.begin(),
                                         supplierErrors.end());
                if (more.empty())
                    return linked;
            }
            compile(more, false);
        }
    }

    void listFiles()
    {
        std::set<std::string> files = m_headers;
        for (const auto& [source, compiled] : m_compiled)
            files.insert(source);
        std::ranges::copy_if(
            files, std::back_inserter(m_build.files),
            [&](const std::string& file) { return !file.starts_with(m_kit.cache); });
        std::ranges::stable_partition(m_build.files, [this](const std::string& file) {
            return file == m_spec.sources.front();
        });
        for (const LibrarySpec& library : m_spec.libraries) {
            if (std::ranges::any_of(m_compiled, [&](const auto& each) {
                    return libraryOf(each.first) == &library;
                }))
                m_build.libraryRemarks.push_back(library.remark);
        }
        m_build.includeFolders = extended(m_spec.includeFolders, m_spec.lateIncludeFolders);
        m_build.defines = m_spec.defines;
    }

    const BuildSpec& m_spec;
    const Toolkit& m_kit;
    const Progress& m_progress;
    Suppliers m_suppliers;
    std::map<std::string, CompiledSource> m_compiled;
    std::set<std::string> m_headers;
    Build m_build;
};

/// The spec with its generated text as files in the cache, and with its libraries' folders.
Result<BuildSpec> withGeneratedFiles(BuildSpec spec, const std::string& cache)
{
    Result<> state;
    const auto write = [&](const std::map<std::string, std::string>& files) {
        const std::string folder = textFolder(files, cache);
        state = state.and_then([&] { return writeTextFolder(folder, files); });
        return folder;
    };
    if (!spec.generated.empty()) {
        const std::string folder = write(spec.generated);
        spec.includeFolders.insert(spec.includeFolders.begin(), folder);
        for (const auto& [name, text] : spec.generated) {
            if (name.ends_with(".cpp"))
                spec.sources.push_back(formatted("{}/{}", folder, name));
        }
    }
    for (const LibrarySpec& library : spec.libraries) {
        if (!library.generated.empty())
            spec.includeFolders.push_back(write(library.generated));
        spec.lateIncludeFolders = extended(library.includeFolders, spec.lateIncludeFolders);
        spec.suppliers.push_back(library.sourceFolder);
    }
    return state.map([&] { return spec; });
}

} // namespace

Diagnostics Build::warnings() const
{
    Diagnostics all = libraryRemarks;
    for (const auto& [source, cause] : leftOut) {
        Diagnostic& warning = all.emplace_back(cause);
        warning.severity = Severity::Warning;
        warning.message = Message::tr("{} is left out: {}", fileNameOf(source), cause.message);
    }
    return all;
}

Result<Build> buildProgram(const BuildSpec& spec, const Progress& progress)
{
    Result<Build> build = prepareToolkit(spec.standins, progress).and_then([&](Toolkit kit) {
        kit.libraries = spec.libraries;
        return withGeneratedFiles(spec, kit.cache).map([&](const BuildSpec& whole) {
            return Builder(whole, kit, progress).run();
        });
    });
    if (build && !build->errors.empty() && build->errors.front().rule == rules::cannotBuild.name)
        return ioError(build->errors.front().message);
    return build;
}

} // namespace opwright::build
