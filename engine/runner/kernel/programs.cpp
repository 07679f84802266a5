#include "runner/kernel/programs.h"

#include "build/host_spec.h"
#include "core/files.h"
#include "core/process.h"
#include "core/text.h"
#include "runner/kernel/source/file.h"
#include "runner/kernel/source/library_calls.h"
#include "runner/kernel/source/not_run.h"

namespace opwright::runner {
namespace {

KernelPrograms::Built refused(Diagnostic refusal)
{
    return std::make_shared<const KernelProgram>(KernelProgram{.refusal = std::move(refusal)});
}

Diagnostic noKernel(const std::string& folder, const KernelVariant& variant)
{
    if (!kernelFilesIn(folder).empty())
        return notRun(Message::tr("op_kernel has no source of {} for {}",
                                  variant.definition->opType, variant.soc.family));
    Diagnostic note = rules::kernelNotRun.finding(Message::tr("the operator has no kernel"));
    note.severity = Severity::Note;
    return note;
}

bool crashedTheCompiler(const Diagnostic& error)
{
    return containsAny(error.message.text(), {"Segmentation fault", ", at cp/"});
}

/// A name without a stand-in and a mistake in the kernel look the same to the compiler.
Diagnostic compileRefusal(const Diagnostics& errors, const Recipe& recipe)
{
    const RelatedPlace& entry = recipe.entry;
    const Diagnostic& first = errors.front();
    Diagnostic refusal = notRun(
        first.message.text().starts_with("expected ")
            ? Message::tr("it does not compile: {}", first.message)
            : Message::tr("it does not compile with the stand-ins: {}", first.message),
        first.source ? first.source : entry.source, first.source ? first.range : entry.range);
    for (const Diagnostic& error : std::span(errors).subspan(1)) {
        if (error.source && refusal.related.size() < 4)
            refusal.related.push_back({error.message, error.source, error.range});
    }
    refusal.advice = Message::tr("If the vendor's compiler takes this line, Opwright has no "
                                 "stand-in for it. To go on, put your own code in its place under "
                                 "#ifdef OPWRIGHT_STANDIN.");
    if (crashedTheCompiler(first))
        refusal.advice = Message::tr("The compiler itself crashed, as g++ 12 does on some template "
                                     "arguments. Install clang++, or set CXX to a newer g++.");
    const std::string_view library = libraryFor(first.message.text(), recipe.spec.libraries);
    if (!library.empty()) {
        refusal.message =
            notRun(Message::tr("it needs a checkout of {}: {}", library, first.message)).message;
        refusal.advice = Message::tr("Name your checkout of {} with --library DIR.", library);
    }
    return refusal;
}

/// The vendor's compiler is a clang, and g++ 12 crashes on template arguments that the 950's API is
/// full of. So clang++ gets a try at such a kernel, unless the user has chosen a compiler.
/// Once it has built one, it comes first.
Result<build::Build> builtByAnyCompiler(const build::BuildSpec& spec, std::atomic<bool>& needsClang,
                                        const Progress& progress)
{
    build::BuildSpec forClang = spec;
    if (spec.standins.reportsAccesses && trimmed(environmentVariable("CXX")).empty())
        forClang.standins.compiler = findProgram("clang++").value_or("");
    if (forClang.standins.compiler.empty())
        return build::buildProgram(spec, progress);
    const bool clangFirst = needsClang;
    Result<build::Build> first = build::buildProgram(clangFirst ? forClang : spec, progress);
    if (!first || first->errors.empty())
        return first;
    Result<build::Build> second = build::buildProgram(clangFirst ? spec : forClang, progress);
    if (!second || (!second->errors.empty() && !crashedTheCompiler(first->errors.front())))
        return first;
    needsClang = !clangFirst && second->errors.empty();
    return second;
}

Failure cancelledBuild()
{
    return inputError(Message::tr("the build was cancelled"));
}

} // namespace

std::string KernelVariant::identity() const
{
    return formatted("{} {} {} {} {}", soc.family, definition->opType, key, followsPointers,
                     joined(portDefines(ports), " "));
}

KernelPrograms::Once<KernelSource>::Value KernelPrograms::sourceFor(const KernelVariant& variant)
{
    using Value = Once<KernelSource>::Value;
    const SocFamily& family = variant.soc.familyFacts();
    const Definition& definition = *variant.definition;
    return m_sources.get(variant.soc.family + ' ' + definition.opType, [&]() -> Value {
        const std::optional<std::string> file =
            kernelFileFor(kernelFilesIn(m_host.folder()), m_host.folder(), definition, family,
                          variant.host->definitions.size() > 1);
        if (!file)
            return nullptr;
        return build::hostSpec(m_host.folder(), variant.soc.family, m_host.options())
            .map([&](const build::BuildSpec& spec) {
                return std::make_shared<const KernelSource>(*file, definition, family, spec,
                                                            variant.host->build);
            });
    });
}

KernelPrograms::Built KernelPrograms::build(const Recipe& recipe, const Progress& progress)
{
    const Result<build::Build> built = builtByAnyCompiler(recipe.spec, m_needsClang, progress);
    if (progress.cancelled())
        return cancelledBuild();
    if (!built)
        return Failure(built.error());
    noteFiles(built->files);
    if (!built->errors.empty())
        return refused(compileRefusal(built->errors, recipe));
    return std::make_shared<const KernelProgram>(
        KernelProgram{.path = built->program,
                      .entry = recipe.entry,
                      .places = std::make_shared<const Places>(built->program),
                      .autoSync = recipe.autoSync});
}

KernelPrograms::Built KernelPrograms::programFor(const KernelVariant& variant,
                                                 const Progress& progress)
{
    return m_byVariant.get(variant.identity(), [&]() -> Built {
        const Once<KernelSource>::Value source = sourceFor(variant);
        if (!source)
            return Failure(source.error());
        if (!*source)
            return refused(noKernel(m_host.folder(), variant));
        Result<Recipe> recipe = (*source)->recipeFor(variant.ports, variant.key, progress);
        if (progress.cancelled())
            return cancelledBuild();
        if (!recipe)
            return Failure(recipe.error());
        noteFiles(recipe->files);
        if (recipe->refusal)
            return refused(*recipe->refusal);
        build::BuildSpec& spec = recipe->spec;
        spec.standins.reportsAccesses |= variant.followsPointers;
        return m_byRecipe.get(formatted("{} {}{}", spec.standins.reportsAccesses,
                                        joined(spec.defines, "\n"), spec.generated.begin()->second),
                              [&] { return build(*recipe, progress); });
    });
}

void KernelPrograms::noteFiles(const std::vector<std::string>& files)
{
    const std::scoped_lock lock(m_filesMutex);
    m_files.insert(files.begin(), files.end());
}

std::vector<std::string> KernelPrograms::files() const
{
    std::vector<std::string> entries = kernelFilesIn(m_host.folder());
    const std::scoped_lock lock(m_filesMutex);
    std::set<std::string> all = m_files;
    all.insert(entries.begin(), entries.end());
    return {all.begin(), all.end()};
}

} // namespace opwright::runner
