#include "ini/analysis.h"

#include "core/rules/unreadable.h"
#include "core/text.h"
#include "ini/check.h"
#include "ini/reader.h"

namespace opwright::ini {
namespace {

std::vector<OperatorSummary> outlineOf(const File& file, const Diagnostics& diagnostics)
{
    std::vector<OperatorSummary> outline;
    outline.reserve(file.operators.size());
    for (const Operator& op : file.operators)
        outline.push_back({&op, file.lineOf(op.name)});
    for (const Diagnostic& diagnostic : diagnostics) {
        if (const Operator* op = file.operatorAt(diagnostic.range->begin)) {
            OperatorSummary& summary =
                outline[static_cast<std::size_t>(op - file.operators.data())];
            summary.errors += diagnostic.severity == Severity::Error ? 1 : 0;
            summary.warnings += diagnostic.severity == Severity::Warning ? 1 : 0;
        }
    }
    return outline;
}

} // namespace

const Operator* Analysis::operatorAt(int line) const
{
    return file ? file->operatorAt(file->source->line(line).begin) : nullptr;
}

const Operator* Analysis::operatorNear(int line) const
{
    const Operator* around = operatorAt(line);
    return around != nullptr || outline.empty() ? around : outline.front().op;
}

Result<> Analysis::checkNewName(std::string_view name) const
{
    if (!isOperatorName(name)) {
        return inputError(Message::tr(
            "the name '{}' has characters other than letters, digits and '_'", abridged(name)));
    }
    for (const OperatorSummary& summary : outline) {
        if (summary.op->name == name)
            return inputError(
                Message::tr("'{}' is already defined on line {}", abridged(name), summary.line));
    }
    return {};
}

std::shared_ptr<const Analysis> analyse(const Source& source, std::optional<Dialect> dialect)
{
    auto analysis = std::make_shared<Analysis>();
    const Result<SharedConfig> config = ConfigFinder().forFile(source->path());
    analysis->config = config.value_or(defaultConfig());
    if (!dialect)
        dialect = detectDialect(*source);
    if (!dialect)
        return analysis;
    if (Result<File> read = readIni(source, *dialect)) {
        const File& file = analysis->file.emplace(std::move(*read));
        analysis->diagnostics = checkFile(file, *analysis->config);
        analysis->outline = outlineOf(file, analysis->diagnostics);
    } else {
        analysis->diagnostics.push_back(asFinding(read.error(), source));
    }
    if (!config)
        analysis->diagnostics.push_back(asFinding(config.error(), source));
    return analysis;
}

Diagnostic asFinding(const Error& failure, Source source)
{
    return rules::unreadable.finding(failure.message, std::move(source));
}

} // namespace opwright::ini
