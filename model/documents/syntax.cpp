#include "model/documents/syntax.h"

#include "core/text.h"
#include "tree/names.h"

namespace opwright::model {

Syntax syntaxOf(const QString& path)
{
    const std::string name = path.toStdString();
    const QString hash = QStringLiteral("#");
    if (tree::isIniName(name))
        return {QStringLiteral("Op-info"), hash, false};
    if (tree::isHeaderName(name) || tree::isSourceName(name) || endsWithAny(name, {".asc", ".cce"}))
        return {QStringLiteral("C++"), QStringLiteral("//")};
    if (endsWithAny(name, {".json", ".jsonl"}))
        return {QStringLiteral("JSON"), {}};
    if (endsWithAny(name, {"/CMakeLists.txt", ".cmake"}))
        return {QStringLiteral("CMake"), hash};
    if (name.ends_with(".py"))
        return {QStringLiteral("Python"), hash};
    if (name.ends_with(".sh"))
        return {QStringLiteral("Bash"), hash};
    if (endsWithAny(name, {".yaml", ".yml"}))
        return {QStringLiteral("YAML"), hash};
    return {name.ends_with(".md") ? QStringLiteral("Markdown") : QString(), {}};
}

} // namespace opwright::model
