#include "runner/load.h"

#include "core/files.h"
#include "core/text.h"
#include "runner/child/chips.h"
#include "runner/guess/example.h"
#include "runner/rules/no_accepted_case.h"
#include "runner/rules/undeclared_attribute.h"
#include "runner/rules/unknown_tiling_struct.h"

#include <algorithm>
#include <filesystem>

namespace opwright::runner {
namespace {

using ProgramPtr = std::shared_ptr<const Program>;

/// The first operator type that the source at `path` registers, or else a host source with the same
/// stem, as for a kernel or a header. Empty if none, as for a folder.
std::string typeNamedBy(const std::string& path, const Program& program)
{
    std::vector<std::string> files{path};
    const std::string stem = std::filesystem::path(path).stem();
    for (const std::string& file :
         isFolder(path) ? std::vector<std::string>() : program.build.files) {
        const std::string other = std::filesystem::path(file).stem();
        if (other == stem || other == stem + "_tiling" || other + "_tiling" == stem
            || "test_" + other == stem)
            files.push_back(file);
    }
    for (const std::string& file : files) {
        const std::string text = readFile(file).value_or("");
        for (const Definition& definition : program.definitions) {
            if (containsAny(text, {'(' + definition.opType + ')', '(' + definition.opType + ','}))
                return definition.opType;
        }
    }
    return {};
}

Diagnostics remarksOn(const Example& example, const Definition& definition)
{
    Diagnostics remarks;
    if (example.sdkCall) {
        remarks.emplace_back(*example.sdkCall).message =
            Message::tr("{} cannot continue, since {}. To go on without it, put your own value in "
                        "place of the call under #ifdef OPWRIGHT_STANDIN",
                        definition.opType, example.sdkCall->message);
    } else if (!example.accepted) {
        remarks.push_back(noAcceptedCaseRemark(definition, example.refusal));
    }
    if (example.request.attributes.size() > definition.attributes.size())
        remarks.push_back(rules::undeclaredAttribute.finding(
            Message::tr("{} needs an attribute that its definition does not declare; "
                        "it was added as the integer {}",
                        definition.opType, example.request.attributes.back().name)));
    return remarks;
}

/// A struct that is not found is added without fields, so that it is not looked for again.
void addStructOf(const Plan& plan, const build::Build& build, OperatorFunction& function,
                 Diagnostics& remarks)
{
    const Result<std::vector<TilingField>> fields =
        tilingFields(plan, build.files, build.includeFolders);
    if (!fields
        && std::ranges::count(remarks, rules::unknownTilingStruct.name, &Diagnostic::rule) == 0)
        remarks.push_back(rules::unknownTilingStruct.finding(fields.error().message));
    function.addStruct(plan, fields.value_or(std::vector<TilingField>()));
}

Result<Loaded> loadType(const std::shared_ptr<const Operator>& target, const Program& program,
                        const std::string& opType, const Progress& progress)
{
    const build::Build& build = program.build;
    if (!build.errors.empty())
        return Loaded{.diagnostics = build.errors, .files = build.files};
    const Result<const Definition*> definition = program.definitionOf(opType);
    const Result<Example> example = definition.and_then([&](const Definition* found) {
        return findExample(*target, *found, supportedSocs(*found).front(), progress);
    });
    if (!example)
        return Failure(example.error());

    Loaded loaded{.diagnostics = remarksOn(*example, **definition), .files = build.files};
    std::ranges::copy(build.warnings(), std::back_inserter(loaded.diagnostics));
    for (const Definition& each : program.definitions)
        loaded.opTypes.push_back(each.opType);
    const auto function =
        std::make_shared<OperatorFunction>(target, **definition, example->request);
    if (example->accepted && function->lacksStructOf(*example->accepted))
        addStructOf(*example->accepted, build, *function, loaded.diagnostics);
    loaded.function = function;
    return loaded;
}

} // namespace

Result<Loaded> loadOperator(const std::string& path, const std::string& opType,
                            const Progress& progress, const build::Options& options)
{
    const auto target = std::make_shared<const Operator>(path, options);
    Result<ProgramPtr> program = target->program(defaultSoc().family, progress);
    if (!program)
        return Failure(program.error());
    const std::string source = absolutePath(path);
    if (const build::Build& build = (*program)->build;
        opType.empty() && build.leftOut.contains(source))
        return Loaded{.diagnostics = {build.leftOut.at(source)}, .files = build.files};
    const std::string chosen = opType.empty() ? typeNamedBy(path, **program) : opType;
    // Only a build can tell which chips the definition supports.
    if (const Result<const Definition*> definition = (*program)->definitionOf(chosen))
        program = target->program(supportedSocs(**definition).front().family, progress);
    Result<Loaded> loaded = program.and_then(
        [&](const ProgramPtr& built) { return loadType(target, *built, chosen, progress); });
    if (loaded)
        std::ranges::stable_partition(loaded->files,
                                      [&](const std::string& file) { return file == source; });
    return loaded;
}

Diagnostic noAcceptedCaseRemark(const Definition& definition, const Message& refusal)
{
    return rules::noAcceptedCase.finding(
        definition.inputs.empty()
            ? Message::tr("the folder has no definition of {}, so its inputs are unknown; "
                          "give it a whole case",
                          definition.opType)
            : Message::tr("{} tiled none of the cases that were guessed from its definition; give "
                          "it shapes and attributes that it accepts. The first fails with: {}",
                          definition.opType, refusal));
}

bool namesAnotherType(const Request& request, const Description& description)
{
    return !request.opType.empty() && request.opType != description.example.opType;
}

OperatorFunctionPtr withStructOf(const OperatorFunctionPtr& function, const Request& request,
                                 const Plan& plan)
{
    const auto extended = std::make_shared<OperatorFunction>(*function);
    Diagnostics remarks;
    // It has run this case, so it is built.
    addStructOf(plan, function->target().program(request.soc.family, {}).value()->build, *extended,
                remarks);
    return extended;
}

Loaded withStructsOf(Loaded loaded, std::vector<Request> requests, const Progress& progress)
{
    if (!loaded.function)
        return loaded;
    const auto function = std::make_shared<OperatorFunction>(*loaded.function);
    std::erase_if(requests, [&](const Request& request) {
        return namesAnotherType(request, function->description());
    });
    const Operator& target = function->target();
    const std::vector<Plan> plans =
        target.plans(requests, Logging::None, progress).value_or(std::vector<Plan>());
    for (std::size_t index = 0; index < plans.size(); ++index) {
        if (plans[index].ok)
            std::erase_if(loaded.diagnostics, [](const Diagnostic& remark) {
                return remark.rule == rules::noAcceptedCase.name;
            });
        if (!function->lacksStructOf(plans[index]))
            continue;
        // It has just run this case, so it is built.
        const ProgramPtr program = target.program(requests[index].soc.family, progress).value();
        addStructOf(plans[index], program->build, *function, loaded.diagnostics);
        loaded.function = function;
    }
    return loaded;
}

} // namespace opwright::runner
